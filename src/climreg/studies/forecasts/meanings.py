"""What each of the study's statistics means. Claims name a statistic by its key."""

MEANINGS = {
    "pairs": "pairs",
    "predictor_mean": "predictor mean",
    "predictor_sd": "predictor sd",
    "response_mean": "response mean",
    "response_sd": "response sd",
    "correlation": "correlation",
    "slope": "slope",
    "intercept": "intercept",
    "residual_sd": "residual sd",
    "residual_lag1": "residual lag-1 autocorrelation",
    "residual_mean": "residual mean over sd",
    "mean_product_gap": "gap between the mean product and the correlation",
    "standardised_slope_gap": "gap between the standardised slope and the correlation",
    "slope_gap": "gap between the slope and least squares",
    "intercept_gap": "gap between the intercept and least squares",
    "width_ratio_min": "least prediction over confidence width",
    "overfit_ratio": "held-out error of degree 9 over the line's",
    "mean_gap": "gap between least squared error and the mean",
    "median_gap": "gap between least absolute error and the median",
    "quantile_gap": "gap between weights of 0.1 and 0.9 and the 0.1 quantile",
}
