study: forecasts
document: Verkade (2016), "Statistical Forecasting"
thesis: A least-squares line follows from standardised values; quantile regression turns a record
  of forecast errors into probabilistic forecasts.
analysis: forecasts
claims:
  - id: correlation
    place: Slide 9
    statement: The correlation is the mean product of the standardised values.
    published: exact
    computed: exercise | gap between the mean product and the correlation
    figure: scatter
    remark: It needs the standard deviation with divisor n.
  - id: standardised-slope
    place: Slide 10
    statement: Least squares on standardised values has the correlation as its slope.
    published: exact
    computed: exercise | gap between the standardised slope and the correlation
    figure: scatter
    remark: An identity, which holds for any data.
  - id: slope
    place: Slide 11
    statement: The slope is the correlation times the ratio of standard deviations.
    published: exact
    computed: exercise | gap between the slope and least squares
    remark: An identity, which holds for any data.
  - id: intercept
    place: Slide 11
    statement: The line passes through the two means.
    published: exact
    computed: exercise | gap between the intercept and least squares
    remark: An identity, which holds for any data.
  - id: residual-mean
    place: Slide 20
    statement: The residuals have a mean of zero, up to rounding.
    published: exact
    computed: exercise | residual mean over sd
    figure: residuals
    remark: An identity, which holds for any data.
  - id: levee-correlation
    place: Slides 14-17
    statement: The correlation of head and river level in the levee.
    published: not given
    computed: exercise | correlation
    figure: scatter
    unavailable: &reason1 The levee spreadsheet is not public, and the text of the slides has lost
      its numbers.
  - id: levee-slope
    place: Slides 14-17
    statement: The slope of head on river level.
    published: not given
    computed: exercise | slope
    figure: intervals
    unavailable: *reason1
  - id: levee-residual-sd
    place: Slide 20
    statement: The residuals' standard deviation.
    published: not given
    computed: exercise | residual sd
    figure: residuals
    unavailable: *reason1
  - id: intervals
    place: Slide 23
    statement: A prediction interval is wider than a confidence interval (the least ratio).
    published: '> 1'
    computed: exercise | least prediction over confidence width
    figure: intervals
    remark: An identity, which holds for any data.
  - id: median
    place: Slide 24
    statement: Minimising the absolute error gives the median.
    published: exact
    computed: exercise | gap between least absolute error and the median
    remark: An identity, which holds for any data.
  - id: weights
    place: Slide 24
    statement: 'Weighting errors by 0.1 and 0.9 gives another quantile: the 0.1 quantile.'
    published: exact
    computed: exercise | gap between weights of 0.1 and 0.9 and the 0.1 quantile
    remark: An identity, which holds for any data.
  - id: postprocessing
    place: Slides 28-31
    statement: Past forecast errors can improve new forecasts (CRPS skill over the raw forecast at
      24 h).
    published: '> 0'
    computed: scores | lead=24 | skill_raw
    analysis: forecasts-gloo2
    figure: skill
    unavailable: The slides name no forecast archive.
  - id: overfitting
    place: Slides 22 and 33
    statement: A model that fits the past better can predict worse (held-out error of degree 9 over the line's).
    published: '> 1'
    computed: exercise | held-out error of degree 9 over the line's
    figure: risks
    unavailable: The slides give no example.
  - id: terms
    place: Slide 3
    statement: The predictor is what is forecast, and the predictand the input.
    published: a definition
    unavailable: It is a definition, with nothing to compute. The slide has the two terms swapped;
      slide 4 uses them the usual way round.
