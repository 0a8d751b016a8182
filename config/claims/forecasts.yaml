study: forecasts
document: Verkade (2016), "Statistical Forecasting"
thesis: A least-squares line follows from standardised values, quantile regression gives conditional
  quantiles, and a record of past errors can be applied to new forecasts.
analysis: forecasts
points:
  identities: Identities, which hold for any data
  levee: The levee exercise
  practice: Forecasting in practice
claims:
  - id: correlation
    point: identities
    place: Slide 9
    statement: The correlation is the mean product of the standardised values.
    published: exact
    computed: exercise | mean_product_gap
    figure: scatter
    remark: An identity, given the standard deviation with divisor n.
  - id: standardised-slope
    point: identities
    place: Slide 10
    statement: Least squares on standardised values has the correlation as its slope.
    published: exact
    computed: exercise | standardised_slope_gap
    figure: scatter
    remark: An identity, which holds for any data.
  - id: slope
    point: identities
    place: Slide 11
    statement: The slope is the correlation times the ratio of standard deviations.
    published: exact
    computed: exercise | slope_gap
    remark: An identity, which holds for any data.
  - id: intercept
    point: identities
    place: Slide 11
    statement: The line passes through the two means.
    published: exact
    computed: exercise | intercept_gap
    remark: An identity, which holds for any data.
  - id: residual-mean
    point: identities
    place: Slide 20
    statement: The residuals have a mean of zero (printed as e-18).
    published: exact
    computed: exercise | residual_mean
    figure: residuals
    remark: An identity, which holds for any data.
  - id: levee-correlation
    point: levee
    place: Slides 14-17
    statement: The correlation of head and river level in the levee.
    published: not given
    computed: exercise | correlation
    figure: scatter
    unavailable: &levee The levee spreadsheet is not public, and the slides' text gives no value.
  - id: levee-slope
    point: levee
    place: Slides 14-17
    statement: The slope of head on river level in the levee.
    published: not given
    computed: exercise | slope
    figure: intervals
    unavailable: *levee
  - id: levee-residual-sd
    point: levee
    place: Slide 20
    statement: The standard deviation of the levee's residuals.
    published: not given
    computed: exercise | residual_sd
    figure: residuals
    unavailable: *levee
  - id: three-risks
    point: practice
    place: Slide 22
    statement: Forecast error comes from noise, parameters and the choice of model (the last, for
      a straight line).
    published: a classification
    computed: risks | model=straight line | model_choice
    figure: risks
    unavailable: The slides give no example.
  - id: intervals
    point: levee
    place: Slide 23
    statement: Confidence and prediction intervals are contrasted (the least ratio of their widths).
    published: not given
    computed: exercise | width_ratio_min
    figure: intervals
    unavailable: Only the title of the slide survives in its text.
  - id: mean
    point: identities
    place: Slide 24
    statement: Minimising the squared error gives the mean.
    published: exact
    computed: exercise | mean_gap
    remark: An identity, which holds for any data.
  - id: median
    point: identities
    place: Slide 24
    statement: Minimising the absolute error gives the median.
    published: exact
    computed: exercise | median_gap
    remark: An identity, which holds for any data.
  - id: weights
    point: identities
    place: Slide 24
    statement: Weighting positive errors by 0.1 and negative ones by 0.9 gives another quantile
      (read as the 0.1 quantile, an error being observed less fitted).
    published: exact
    computed: exercise | quantile_gap
    remark: An identity, which holds for any data.
  - id: transform
    point: practice
    place: Slide 24
    statement: Fitting on transformed values can allow for unequal spread.
    published: a description
    unavailable: The slides name no transform or data.
  - id: errors-recur
    point: practice
    place: Slide 28
    statement: Past forecast errors can be assumed to recur (the held-out coverage of the 90% range
      at 24 h).
    published: an assumption
    analysis: forecasts-gloo2
    computed: scores | lead=24 | coverage
    figure: reliability
    unavailable: The slides name no forecast archive.
    remark: The page has other lead times, and other pages have other rivers.
  - id: overfitting
    point: practice
    place: Slide 33
    statement: A closer fit to past data can forecast worse (the held-out error of a degree-9 polynomial
      over a line's).
    published: '> 1'
    computed: exercise | overfit_ratio
    figure: risks
    unavailable: The slides give no example.
  - id: terms
    point: practice
    place: Slide 3
    statement: Slide 3 calls the forecast variable the predictor, and the input the predictand.
    published: a definition
    unavailable: It is a definition, with nothing to compute. The slide has the two terms swapped;
      slide 4 uses them the usual way round.
