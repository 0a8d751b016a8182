"""What each of the study's statistics means. Claims name a statistic by its key."""

MEANINGS = {
    "range_upper": "upper end of the ensemble's range",
    "prior_probability": "prior probability of the range",
    "posterior_probability": "posterior probability of the range",
    "updated_probability": "updated probability of the range",
    "forward_p": "forward p",
    "width_ratio_min": "least width ratio over observed values",
    "probability_max": "greatest probability of the range over observed values",
    "width_rise_min": "least rise in width ratio as the error grows",
    "p_rise_min": "least rise in forward p as the error grows",
    "conflicts_inside": "conflicts with an observation inside the range",
    "far_p_precise": "p of the farthest observation at the least error",
    "far_p_imprecise": "p of the farthest observation at the largest error",
    "range_growth": "range of a million members over that of a thousand",
    "worthless_change": "change in probability from a worthless observation",
    "probability_ratio": "posterior over prior probability",
}
