# The stage that gls and quantile share.
settings: climreg.settings.series
stages:
  read_series:
    about: Read a response and its predictors from tables.
    function: climreg.io.series.read_series
    settings: SeriesInput
    section: Data
    priority: 2
    makes:
      - {file: series.csv, caption: "The rows as read, oldest first."}
