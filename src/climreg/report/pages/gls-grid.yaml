Data:
  - finding: main
  - file: field.nc
    caption: The yearly means that were fitted.
Fit:
  - figure: slope
    draw: gls.grid_maps
    reads: [maps.nc]
    settings: [response]
    options: {show: estimate}
    caption: The GLS coefficient in each cell. Dots mark cells that are not significant; grey cells lack data.
  - table: estimates
    caption: The same regression for the area-weighted mean of the fitted cells.
  - file: maps.nc
    caption: Each cell's coefficients, standard errors, p-values and first AR coefficient.
Diagnostics:
  - figure: standard-error
    draw: gls.grid_maps
    reads: [maps.nc]
    settings: [response]
    options: {show: std_error}
    caption: The coefficient's standard error.
  - figure: significance
    draw: gls.grid_maps
    reads: [maps.nc]
    settings: [response]
    options: {show: adjusted_p}
    caption: p-values adjusted for the false discovery rate. White cells are not significant at 5%; grey cells lack data.
  - table: statistics
    caption: Counts of years and cells.
