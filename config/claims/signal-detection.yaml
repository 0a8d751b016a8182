study: signal-detection
document: McKitrick, "On the choice of TLS versus OLS in climate signal detection regression"
thesis: Unless noise variances are equal and nothing is omitted, TLS is imprecise and often biased
  upward. With negatively correlated signals it can detect falsely, so OLS should confirm a detection.
notation: β is the true coefficient, s the signals' signal-to-noise ratio, and c their coupling.
  Eq. 4 omits no variable, Eq. 5 an independent one, and Eq. 6 one that is correlated with the signal.
  Noise variances are equal when s = 2 and the response's noise is halved.
analysis: signal-detection
points:
  ols: OLS's biases and widths
  direction: TLS is wider, and biased upward
  size: The quoted sizes of TLS's biases and widths
  detection: False detections
  other: Algebra, and the rest
claims:
  - id: attenuation-low
    point: ols
    place: Section 4.1.1
    statement: OLS's attenuation factor at s = 2, which the paper estimates by a formula.
    published: '0.80'
    computed: statements | ols_attenuation_s2
    ruled_out: &variance The paper takes the first signal to have variance 1; with its cosine term it has
      1.095. The quoted OLS biases agree with the latter.
  - id: ols-bias-0-eq4
    point: ols
    place: Section 4.1.1
    statement: OLS bias at β = 0, Eq. 4, s = 2 ("unbiased").
    published: '0.00'
    computed: cells | estimator=ols, coupling=0, noise=1, signal_to_noise=2, beta=0, omitted=none
      | mean_bias
    table: table-1
    figure: figure-1
  - id: ols-bias-0-eq5
    point: ols
    place: Section 4.1.1
    statement: OLS bias at β = 0, Eq. 5, s = 2 ("unbiased").
    published: '0.00'
    computed: cells | estimator=ols, coupling=0, noise=1, signal_to_noise=2, beta=0, omitted=independent
      | mean_bias
    table: table-1
    figure: figure-1
  - id: ols-bias-0-eq6
    point: ols
    place: Section 4.1.1
    statement: OLS bias at β = 0, Eq. 6, s = 2.
    published: '0.20'
    computed: cells | estimator=ols, coupling=0, noise=1, signal_to_noise=2, beta=0, omitted=correlated
      | mean_bias
    table: table-1
    figure: figure-1
  - id: ols-bias-0.5-eq4
    point: ols
    place: Section 4.1.1
    statement: OLS bias at β = 0.5, Eq. 4, s = 2.
    published: '-0.09'
    computed: cells | estimator=ols, coupling=0, noise=1, signal_to_noise=2, beta=0.5, omitted=none
      | mean_bias
    table: table-1
    figure: figure-1
  - id: ols-bias-0.5-eq5
    point: ols
    place: Section 4.1.1
    statement: OLS bias at β = 0.5, Eq. 5, s = 2.
    published: '-0.09'
    computed: cells | estimator=ols, coupling=0, noise=1, signal_to_noise=2, beta=0.5, omitted=independent
      | mean_bias
    table: table-1
    figure: figure-1
  - id: ols-bias-0.5-eq6
    point: ols
    place: Section 4.1.1
    statement: OLS bias at β = 0.5, Eq. 6, s = 2.
    published: '0.11'
    computed: cells | estimator=ols, coupling=0, noise=1, signal_to_noise=2, beta=0.5, omitted=correlated
      | mean_bias
    table: table-1
    figure: figure-1
  - id: ols-bias-1-eq4
    point: ols
    place: Section 4.1.1
    statement: OLS bias at β = 1, Eq. 4, s = 2.
    published: '-0.19'
    computed: cells | estimator=ols, coupling=0, noise=1, signal_to_noise=2, beta=1, omitted=none
      | mean_bias
    table: table-1
    figure: figure-1
  - id: ols-bias-1-eq5
    point: ols
    place: Section 4.1.1
    statement: OLS bias at β = 1, Eq. 5, s = 2.
    published: '-0.19'
    computed: cells | estimator=ols, coupling=0, noise=1, signal_to_noise=2, beta=1, omitted=independent
      | mean_bias
    table: table-1
    figure: figure-1
  - id: ols-bias-1-eq6
    point: ols
    place: Section 4.1.1
    statement: OLS bias at β = 1, Eq. 6, s = 2 (the sum of the two quoted biases).
    published: '0.02'
    computed: cells | estimator=ols, coupling=0, noise=1, signal_to_noise=2, beta=1, omitted=correlated
      | mean_bias
    table: table-1
    figure: figure-1
  - id: tls-bias-0-eq4
    point: size
    place: Section 4.1.1
    statement: TLS bias at β = 0, Eq. 4, s = 2 ("unbiased").
    published: '0.00'
    computed: cells | estimator=tls, coupling=0, noise=1, signal_to_noise=2, beta=0, omitted=none
      | median_bias
    table: table-1
    figure: figure-1
    ruled_out: &larger The sign is as the paper says, but the size is larger, and agrees with the design's
      closed-form limit. No reading tried gives all the quoted values; scaling by the true noise
      ratio comes within 0.03 for Eqs. 5 and 6, but removes the bias of Eq. 4.
    remark: TLS has no finite mean, so this is the median.
  - id: tls-bias-0-eq5
    point: size
    place: Section 4.1.1
    statement: TLS bias at β = 0, Eq. 5, s = 2 ("unbiased").
    published: '0.00'
    computed: cells | estimator=tls, coupling=0, noise=1, signal_to_noise=2, beta=0, omitted=independent
      | median_bias
    table: table-1
    figure: figure-1
    ruled_out: *larger
    remark: TLS has no finite mean, so this is the median.
  - id: tls-bias-0-eq6
    point: size
    place: Section 4.1.1
    statement: TLS bias at β = 0, Eq. 6, s = 2.
    published: '0.29'
    computed: cells | estimator=tls, coupling=0, noise=1, signal_to_noise=2, beta=0, omitted=correlated
      | median_bias
    table: table-1
    figure: figure-1
    ruled_out: *larger
    remark: TLS has no finite mean, so this is the median.
  - id: tls-bias-0.5-eq4
    point: size
    place: Section 4.1.1
    statement: TLS bias at β = 0.5, Eq. 4, s = 2 (a little below 0.1).
    published: < 0.1
    computed: cells | estimator=tls, coupling=0, noise=1, signal_to_noise=2, beta=0.5, omitted=none
      | median_bias
    table: table-1
    figure: figure-1
    ruled_out: *larger
    remark: TLS has no finite mean, so this is the median.
  - id: tls-bias-0.5-eq5
    point: size
    place: Section 4.1.1
    statement: TLS bias at β = 0.5, Eq. 5, s = 2 (a little below 0.1).
    published: < 0.1
    computed: cells | estimator=tls, coupling=0, noise=1, signal_to_noise=2, beta=0.5, omitted=independent
      | median_bias
    table: table-1
    figure: figure-1
    ruled_out: *larger
    remark: TLS has no finite mean, so this is the median.
  - id: tls-bias-0.5-eq6
    point: size
    place: Section 4.1.1
    statement: TLS bias at β = 0.5, Eq. 6, s = 2.
    published: '0.41'
    computed: cells | estimator=tls, coupling=0, noise=1, signal_to_noise=2, beta=0.5, omitted=correlated
      | median_bias
    table: table-1
    figure: figure-1
    ruled_out: *larger
    remark: TLS has no finite mean, so this is the median.
  - id: tls-bias-1-eq4
    point: size
    place: Section 4.1.1
    statement: TLS bias at β = 1, Eq. 4, s = 2.
    published: '0.19'
    computed: cells | estimator=tls, coupling=0, noise=1, signal_to_noise=2, beta=1, omitted=none
      | median_bias
    table: table-1
    figure: figure-1
    ruled_out: *larger
    remark: TLS has no finite mean, so this is the median.
  - id: tls-bias-1-eq5
    point: size
    place: Section 4.1.1
    statement: TLS bias at β = 1, Eq. 5, s = 2.
    published: '0.19'
    computed: cells | estimator=tls, coupling=0, noise=1, signal_to_noise=2, beta=1, omitted=independent
      | median_bias
    table: table-1
    figure: figure-1
    ruled_out: *larger
    remark: TLS has no finite mean, so this is the median.
  - id: tls-bias-1-eq6
    point: size
    place: Section 4.1.1
    statement: TLS bias at β = 1, Eq. 6, s = 2.
    published: '0.46'
    computed: cells | estimator=tls, coupling=0, noise=1, signal_to_noise=2, beta=1, omitted=correlated
      | median_bias
    table: table-1
    figure: figure-1
    ruled_out: *larger
    remark: TLS has no finite mean, so this is the median.
  - id: tls-variance
    point: direction
    place: Section 4.1.1
    statement: At β = 0 and s = 2, TLS spreads far more than OLS (the least ratio of widths; read
      as double).
    published: '>= 2'
    computed: statements | fig1_width_ratio_null_min
  - id: omission-inefficient
    point: ols
    place: Section 3.1
    statement: An independent omitted variable widens OLS (the least ratio of widths).
    published: '> 1'
    computed: statements | ols_width_eq5_min
    remark: The paper calls the loss slight, which is not tested.
  - id: omitted-bias
    point: ols
    place: Section 4.1.1
    statement: The correlated omitted variable's part in OLS's bias at β = 1, s = 2.
    published: '0.21'
    computed: statements | ols_omission_bias_beta1
  - id: omitted-bias-0.5
    point: ols
    place: Section 4.1.1
    statement: The correlated omitted variable's part in OLS's bias at β = 0.5, s = 2.
    published: '0.20'
    computed: statements | ols_omission_bias_beta0.5
  - id: tls-fails-to-reject
    point: size
    place: Section 4.1.1
    statement: At β = 0.5, Eqs. 5 and 6, TLS fails to reject β = 1 (the larger 2.5th percentile).
    published: < 1
    computed: statements | fig1_tls_q025_max
    ruled_out: It holds for Eq. 5. Under Eq. 6 the stated design biases TLS so far upward that it
      rejects β = 1 from above.
  - id: ols-rejects
    point: ols
    place: Section 4.1.1
    statement: At β = 1, Eqs. 4 and 5, OLS rejects β = 1 (the larger 97.5th percentile).
    published: < 1
    computed: statements | fig1_ols_q975_max
  - id: tls-above-1
    point: direction
    place: Section 4.1.1
    statement: At β = 1, Eq. 6, nearly all TLS estimates exceed 1 (read as 95%).
    published: '> 0.95'
    computed: cells | estimator=tls, coupling=0, noise=1, signal_to_noise=2, beta=1, omitted=correlated
      | above_1
    table: table-1
  - id: tls-upward-low
    point: direction
    place: Section 4.1.1
    statement: At β > 0 and s = 2, TLS is biased upward (the least bias).
    published: '> 0'
    computed: statements | fig1_tls_bias_s2_min
  - id: never-preferred
    point: direction
    place: Section 4.1.1
    statement: With unscaled response noise, TLS is never preferred (cells where it is narrower
      or less biased).
    published: '0'
    computed: statements | fig1_tls_better_cells
  - id: attenuation-high
    point: ols
    place: Section 4.1.2
    statement: OLS's attenuation factor at s = 5, which the paper estimates by a formula.
    published: '0.962'
    computed: statements | ols_attenuation_s5
    ruled_out: *variance
  - id: ols-bias-0-eq4-high
    point: ols
    place: Section 4.1.2
    statement: OLS bias at β = 0, Eq. 4, s = 5.
    published: '0.00'
    computed: cells | estimator=ols, coupling=0, noise=1, signal_to_noise=5, beta=0, omitted=none
      | mean_bias
    table: table-1
    figure: figure-1
  - id: ols-bias-0-eq5-high
    point: ols
    place: Section 4.1.2
    statement: OLS bias at β = 0, Eq. 5, s = 5.
    published: '0.00'
    computed: cells | estimator=ols, coupling=0, noise=1, signal_to_noise=5, beta=0, omitted=independent
      | mean_bias
    table: table-1
    figure: figure-1
  - id: ols-bias-0-eq6-high
    point: ols
    place: Section 4.1.2
    statement: OLS bias at β = 0, Eq. 6, s = 5.
    published: '0.24'
    computed: cells | estimator=ols, coupling=0, noise=1, signal_to_noise=5, beta=0, omitted=correlated
      | mean_bias
    table: table-1
    figure: figure-1
  - id: ols-bias-0.5-eq4-high
    point: ols
    place: Section 4.1.2
    statement: OLS bias at β = 0.5, Eq. 4, s = 5.
    published: '-0.02'
    computed: cells | estimator=ols, coupling=0, noise=1, signal_to_noise=5, beta=0.5, omitted=none
      | mean_bias
    table: table-1
    figure: figure-1
  - id: ols-bias-0.5-eq5-high
    point: ols
    place: Section 4.1.2
    statement: OLS bias at β = 0.5, Eq. 5, s = 5.
    published: '-0.02'
    computed: cells | estimator=ols, coupling=0, noise=1, signal_to_noise=5, beta=0.5, omitted=independent
      | mean_bias
    table: table-1
  - id: ols-bias-1-eq4-high
    point: ols
    place: Section 4.1.2
    statement: OLS bias at β = 1, Eq. 4, s = 5.
    published: '-0.04'
    computed: cells | estimator=ols, coupling=0, noise=1, signal_to_noise=5, beta=1, omitted=none
      | mean_bias
    table: table-1
    figure: figure-1
  - id: ols-bias-1-eq5-high
    point: ols
    place: Section 4.1.2
    statement: OLS bias at β = 1, Eq. 5, s = 5.
    published: '-0.04'
    computed: cells | estimator=ols, coupling=0, noise=1, signal_to_noise=5, beta=1, omitted=independent
      | mean_bias
    table: table-1
  - id: ols-shifts-up
    point: ols
    place: Section 4.1.2
    statement: At β > 0, OLS lies higher at s = 5 than at s = 2 under each equation (the least rise).
    published: '> 0'
    computed: statements | fig1_ols_rise_min
  - id: tls-bias-0-eq4-high
    point: size
    place: Section 4.1.2
    statement: TLS is unbiased at β = 0, Eq. 4, s = 5.
    published: '0.00'
    computed: cells | estimator=tls, coupling=0, noise=1, signal_to_noise=5, beta=0, omitted=none
      | median_bias
    table: table-1
    remark: TLS has no finite mean, so this is the median.
  - id: tls-bias-0-eq5-high
    point: size
    place: Section 4.1.2
    statement: TLS is unbiased at β = 0, Eq. 5, s = 5.
    published: '0.00'
    computed: cells | estimator=tls, coupling=0, noise=1, signal_to_noise=5, beta=0, omitted=independent
      | median_bias
    table: table-1
    remark: TLS has no finite mean, so this is the median.
  - id: widths
    point: size
    place: Section 4.1.2
    statement: At s = 5 with unscaled noise, TLS's intervals are at least twice as wide as OLS's
      (the least ratio).
    published: '>= 2'
    computed: statements | fig1_width_ratio_s5_min
    ruled_out: It holds in some cells, and TLS is wider in all.
  - id: bias-grows
    point: direction
    place: Section 4.1.2
    statement: TLS's bias grows with the signal-to-noise ratio (the least growth).
    published: '> 0'
    computed: statements | fig1_tls_growth_min
  - id: bias-growth
    point: size
    place: Section 4.1.2
    statement: From s = 2 to 5, the greatest growth of TLS's bias under Eqs. 4 and 5.
    published: '0.04'
    computed: statements | fig1_tls_growth_eq45_max
    ruled_out: &growth It grows as the paper says, but by more, as the closed-form limits confirm.
    remark: TLS has no finite mean, so this is the median.
  - id: bias-growth-least
    point: size
    place: Section 4.1.2
    statement: From s = 2 to 5, the least growth of TLS's bias under Eqs. 4 and 5.
    published: '0.02'
    computed: statements | fig1_tls_growth_eq45_min
    ruled_out: *growth
    remark: TLS has no finite mean, so this is the median.
  - id: equal-unbiased
    point: direction
    place: Section 4.1.3
    statement: With equal noise variances, TLS is unbiased under Eq. 4 (the largest bias).
    published: '0.00'
    computed: statements | fig2_tls_bias_eq4_max
    figure: figure-2
    remark: TLS has no finite mean, so this is the median.
  - id: equal-omission
    point: direction
    place: Section 4.1.3
    statement: Even with equal noise variances, any omitted variable biases TLS at β > 0 (the least
      bias).
    published: '> 0'
    computed: statements | fig2_tls_bias_eq56_min
  - id: equal-inefficient
    point: direction
    place: Section 4.1.3
    statement: With equal noise variances, TLS is still wider than OLS (the least ratio).
    published: '> 1'
    computed: statements | fig2_width_ratio_s2_min
  - id: ols-widths
    point: ols
    place: Section 4.1.3
    statement: With halved noise, OLS widths are virtually the same at both s (the largest change;
      read as under 0.05).
    published: < 0.05
    computed: statements | fig2_ols_width_change_max
    remark: Read as under 0.01, it would just fail.
  - id: ols-bias-unchanged
    point: ols
    place: Section 4.1.3
    statement: Halving the response noise leaves OLS's biases as they were (the largest change).
    published: '0.00'
    computed: statements | halving_ols_bias_max
  - id: ols-narrows
    point: ols
    place: Section 4.1.3
    statement: Halving the response noise narrows OLS (the greatest ratio of widths).
    published: < 1
    computed: statements | halving_ols_width_max
  - id: tls-narrows
    point: direction
    place: Section 4.1.3
    statement: Halving the response noise narrows TLS (the greatest ratio of widths).
    published: < 1
    computed: statements | halving_tls_width_max
  - id: unequal-upward
    point: direction
    place: Section 4.1.3
    statement: With halved noise, s = 5, Eq. 4 and β > 0, TLS is biased upward (the least bias).
    published: '> 0'
    computed: statements | fig2_tls_bias_s5_eq4_min
    figure: figure-2
  - id: bias-grows-halved
    point: direction
    place: Section 4.1.3
    statement: With halved noise too, TLS's bias grows from s = 2 to 5 (the least growth).
    published: '> 0'
    computed: statements | fig2_tls_growth_min
  - id: eq5-worse
    point: direction
    place: Section 4.1.3
    statement: With halved noise, s = 5, Eq. 5, OLS is never the more biased (cells where it is).
    published: '0'
    computed: statements | fig2_ols_worse_s5_eq5
  - id: eq5-worsens
    point: direction
    place: Section 4.1.3
    statement: With halved noise, s = 5, Eq. 5, both biases grow with β (the least growth).
    published: '> 0'
    computed: statements | fig2_beta_growth_min
  - id: eq6-large
    point: direction
    place: Section 4.1.3
    statement: With halved noise, Eq. 6 still biases TLS far upward (the least bias; read as above
      0.1).
    published: '> 0.1'
    computed: statements | fig2_tls_bias_eq6_min
  - id: percentile-ols
    point: ols
    place: Table 3
    statement: OLS's 97.5th percentile at β = 0, s = 2.
    published: '0.127'
    computed: table-3 | noise=1, signal_to_noise=2 | ols
  - id: percentile-tls
    point: size
    place: Table 3
    statement: TLS's 97.5th percentile at β = 0, s = 2.
    published: '0.434'
    computed: table-3 | noise=1, signal_to_noise=2 | tls
    ruled_out: &percentile TLS's percentile is well above OLS's, as the paper says, but not by as much. A literal
      SVD for each replicate agrees with the value here.
  - id: percentile-ratio
    point: size
    place: Table 3
    statement: TLS's 97.5th percentile over OLS's at β = 0, s = 2.
    published: '3.4'
    computed: table-3 | noise=1, signal_to_noise=2 | ratio
    ruled_out: *percentile
  - id: percentile-higher
    point: direction
    place: Table 3
    statement: At β = 0, Eq. 4, TLS's 97.5th percentile always exceeds OLS's (the least excess).
    published: '> 0'
    computed: statements | table3_gap_min
  - id: percentile-gap
    point: direction
    place: Table 3
    statement: TLS's 97.5th percentile is nearest OLS's with halved noise and s = 5 (that gap, less
      the least).
    published: '0.00'
    computed: statements | table3_gap_excess
    remark: It ties with s = 2.
  - id: preferred
    point: direction
    place: Section 4.1.4
    statement: TLS is preferred in 4 of 36 cases.
    published: '4'
    computed: statements | table4_tls_cells
    unavailable: &thresholds The paper does not give its thresholds for a preference; the rule used here is
      stated with Table 4.
  - id: no-preference
    point: direction
    place: Section 4.1.4
    statement: One of the 36 cases favours neither estimator.
    published: '1'
    computed: statements | table4_neither_cells
    unavailable: *thresholds
  - id: preference-trends
    point: direction
    place: Section 4.1.4
    statement: The preference shifts to OLS with less signal noise, more response noise, a smaller
      β, or a correlated omission.
    published: unambiguously
    unavailable: *thresholds
  - id: never-negative
    point: direction
    place: Section 4.1.4
    statement: TLS's bias is never negative (cells where it is).
    published: '0'
    computed: statements | tls_negative_cells
  - id: opposite
    point: direction
    place: Section 4.1.4
    statement: Where both estimators are biased, their signs tend to differ (read as most such cells).
    published: '> 0.5'
    computed: statements | opposite_sign_share
    remark: They differ under Eqs. 4 and 5, and agree under Eq. 6.
  - id: real-correlation
    point: other
    place: Section 3.2
    statement: Anthropogenic and natural trend patterns correlate negatively in nine CMIP5 models.
    published: −0.29 to −0.91
    analysis: attribution-pcm
    computed: statistics | correlation of ANT and NAT trend maps from separate runs
    figure: patterns
    unavailable: The nine models' fields are not in the catalogue.
    remark: It is for PCM, 1951-2000. Taking ANT as ALL less NAT from the same runs pushes the correlation
      downward, so separate runs are used; the page gives both.
  - id: correlation
    point: other
    place: Section 4.2
    statement: c = -0.15 gives the noisy signals a correlation of about -0.2 (at s = 5).
    published: '-0.2'
    computed: statements | noisy_signal_correlation
    ruled_out: This is the closed-form value at s = 5, and it only just misses; at s = 2 it is -0.125.
  - id: degenerate
    point: direction
    place: Section 4.2
    statement: At c = 0.9 TLS is uninformative (the median span of its middle 95%; read as wider
      than from 0 to 1).
    published: '> 1'
    computed: statements | tls_span_coupled
  - id: ols-widens
    point: ols
    place: Section 4.2
    statement: Correlation widens OLS negligibly (the most; read as under 0.01).
    published: < 0.01
    computed: statements | fig3_ols_widening_max
  - id: tls-widens
    point: direction
    place: Section 4.2
    statement: Correlation widens TLS considerably (the median ratio; read as the 10% that counts
      in Table 4).
    published: '> 1.1'
    computed: statements | fig3_tls_widening_median
    ruled_out: It widens TLS in most cells, and greatly in a few; by the mean ratio the claim would
      hold.
  - id: signs-kept
    point: direction
    place: Section 4.2
    statement: Correlating the signals reverses no bias (cases where it does).
    published: '0'
    computed: statements | fig3_sign_reversals
  - id: biases-larger
    point: ols
    place: Section 4.2
    statement: Correlation enlarges the biases (cases where it does not).
    published: '0'
    computed: statements | fig3_unenlarged_biases
    ruled_out: It holds for TLS, and for OLS's attenuation. OLS's upward bias under Eq. 6 gets smaller.
  - id: ols-downward
    point: ols
    place: Section 4.2
    statement: With correlated signals and unscaled noise, OLS is biased downward under every equation
      (cells where it is upward).
    published: '0'
    computed: statements | fig3_ols_upward_cells
    figure: figure-3
    ruled_out: It holds for Eqs. 4 and 5. Under Eq. 6 the omitted variable pushes OLS upward, as
      the paper itself finds when it counts false detections.
  - id: tls-upward
    point: direction
    place: Section 4.2
    statement: With correlated signals and unscaled noise, TLS is biased upward under every equation
      (cells where it is not).
    published: '0'
    computed: statements | fig3_tls_not_upward_cells
    figure: figure-3
  - id: ols-below-zero
    point: ols
    place: Section 4.2
    statement: With correlated signals, OLS is centred slightly below zero at β = 0, Eq. 4, s =
      2.
    published: < 0
    computed: cells | estimator=ols, coupling=-0.15, noise=1, signal_to_noise=2, beta=0, omitted=none
      | mean_bias
    table: table-5
  - id: ols-shrinks
    point: ols
    place: Section 4.2
    statement: With correlated signals, from s = 2 to 5, OLS's bias shrinks (the greatest growth).
    published: < 0
    computed: statements | fig3_ols_growth_max
    ruled_out: It holds for Eqs. 4 and 5. Under Eq. 6 less attenuation leaves more of the upward
      bias, as Section 4.1.2 itself finds.
  - id: tls-grows
    point: direction
    place: Section 4.2
    statement: With correlated signals, from s = 2 to 5, TLS's bias grows (the least growth).
    published: '> 0'
    computed: statements | fig3_tls_growth_min
  - id: false-tls-low
    point: detection
    place: Section 4.2
    statement: With correlated signals, at β = 0, s = 2, Eq. 6, TLS falsely detects (its 2.5th percentile).
    published: '> 0'
    computed: cells | estimator=tls, coupling=-0.15, noise=1, signal_to_noise=2, beta=0, omitted=correlated
      | q025
  - id: false-tls-high
    point: detection
    place: Section 4.2
    statement: With correlated signals, at β = 0, s = 5, TLS falsely detects under all three equations.
    published: '3'
    computed: statements | fig3_tls_false_s5
    figure: figure-3
    ruled_out: &spread TLS is centred above zero in these cells, but under the stated design it is so spread
      out that its lower 2.5% often reaches below zero.
  - id: false-ols-low
    point: detection
    place: Section 4.2
    statement: With correlated signals, at β = 0, s = 2, Eq. 6, OLS falsely detects at the 10% level
      (its 5th percentile).
    published: '> 0'
    computed: cells | estimator=ols, coupling=-0.15, noise=1, signal_to_noise=2, beta=0, omitted=correlated
      | q05
  - id: false-ols-high
    point: detection
    place: Section 4.2
    statement: With correlated signals, at β = 0, s = 5, Eq. 6, OLS falsely detects at the 5% level
      (its 2.5th percentile).
    published: '> 0'
    computed: cells | estimator=ols, coupling=-0.15, noise=1, signal_to_noise=5, beta=0, omitted=correlated
      | q025
  - id: figure-4-unbiased
    point: direction
    place: Section 4.2
    statement: With correlated signals and halved noise, TLS is unbiased at s = 2, Eq. 4 (the largest
      bias).
    published: '0.00'
    computed: statements | fig4_tls_bias_eq4_max
    figure: figure-4
    remark: TLS has no finite mean, so this is the median.
  - id: figure-4-ols
    point: ols
    place: Section 4.2
    statement: With correlated signals and equal variances, OLS is biased downward under Eqs. 4
      and 5 (the greatest bias).
    published: < 0
    computed: statements | fig4_ols_bias_s2_max
  - id: figure-4-upward
    point: direction
    place: Section 4.2
    statement: With correlated signals and halved noise, an independent omitted variable biases
      TLS upward (the least bias).
    published: '> 0'
    computed: statements | fig4_tls_bias_eq5_min
    figure: figure-4
  - id: figure-4-eq6
    point: detection
    place: Section 4.2
    statement: With correlated signals and halved noise, both estimators falsely detect under Eq.
      6 (the least 2.5th percentile).
    published: '> 0'
    computed: statements | fig4_q025_eq6_min
  - id: figure-4-eq5
    point: detection
    place: Section 4.2
    statement: With correlated signals and halved noise, TLS also falsely detects at s = 5, Eq.
      5 (its 2.5th percentile).
    published: '> 0'
    computed: cells | estimator=tls, coupling=-0.15, noise=0.5, signal_to_noise=5, beta=0, omitted=independent
      | q025
    ruled_out: *spread
  - id: false-ols
    point: detection
    place: Section 4.2
    statement: With correlated signals, OLS falsely detects in 4 of the 12 cases with β = 0.
    published: '4'
    computed: statements | ols_false_detections
  - id: false-tls
    point: detection
    place: Section 4.2
    statement: With correlated signals, TLS falsely detects in 7 of the 12 cases with β = 0.
    published: '7'
    computed: statements | tls_false_detections
    ruled_out: *spread
  - id: upward-exceeds
    point: direction
    place: Section 4.2
    statement: With correlated signals, except with equal variances, TLS's upward bias exceeds OLS's
      downward one (cells where it does not).
    published: '0'
    computed: statements | coupled_ols_worse_cells
  - id: eq5-leaves-ols
    point: ols
    place: Section 4.2
    statement: With correlated signals and halved noise, an independent omitted variable leaves
      OLS as it was (the largest change in bias).
    published: '0.00'
    computed: statements | fig4_ols_omission_max
  - id: positive-ols
    point: ols
    place: Section 4.2
    statement: With correlated signals, at β = 0, OLS's positive bias does not grow from s = 2 to
      5 (the greatest growth).
    published: <= 0
    computed: statements | null_ols_growth_max
    ruled_out: It grows under Eq. 6, as Section 4.1.2 itself finds (0.20 to 0.24), though far less
      than for TLS.
  - id: positive-tls
    point: direction
    place: Section 4.2
    statement: At β = 0 with correlated signals, TLS's bias grows from s = 2 to 5 (the least growth).
    published: '> 0'
    computed: statements | null_tls_growth_min
  - id: more-rejections
    point: detection
    place: Section 4.2
    statement: Both estimators reject a true null more often at s = 5 (the lesser rise in mean detection
      rate).
    published: '> 0'
    computed: statements | null_detection_rise_min
  - id: mostly-worse
    point: direction
    place: Section 4.2
    statement: With correlated signals TLS usually does worse (share of cells by median absolute
      error; read as a majority).
    published: '> 0.5'
    computed: statements | coupled_ols_better_share
  - id: biased-elsewhere
    point: direction
    place: Section 4.2
    statement: With correlated signals TLS is biased upward unless variances are equal and nothing
      is omitted (cells where it is not).
    published: '0'
    computed: statements | coupled_tls_unbiased_cells
  - id: ols-down-overall
    point: ols
    place: Section 5
    statement: OLS is biased downward, except under Eq. 6 or at β = 0 with independent signals (other
      cells where it is not).
    published: '0'
    computed: statements | ols_not_downward_cells
  - id: ubiquitous
    point: direction
    place: Section 5
    statement: TLS overcorrects very widely (share of the 72 cells; read as a majority).
    published: '> 0.5'
    computed: statements | tls_upward_share
  - id: instruments
    point: other
    place: Section 5
    statement: Instrumental variables are consistent (their large-N bias at β = 1, s = 2, Eq. 4).
    published: exact
    computed: cells | estimator=iv, coupling=0, noise=1, signal_to_noise=2, beta=1, omitted=none
      | limit_bias
    remark: They do not cure Eq. 6.
  - id: null-inconsistent
    point: direction
    place: Abstract
    statement: Under the no-signal null TLS is generally inconsistent (the share of the 24 cells
      with β = 0 whose limit is not 0; read as a majority).
    published: '> 0.5'
    computed: statements | tls_null_biased_share
    remark: Over half of those are Eq. 6. OLS is inconsistent in about as many cells, though by
      less.
  - id: ols-null
    point: ols
    place: Abstract
    statement: At β = 0 with independent signals, OLS's attenuation vanishes (its largest large-N
      bias, Eqs. 4 and 5).
    published: exact
    computed: statements | ols_null_limit_max
    remark: With correlated signals it does not quite vanish.
  - id: always-wider
    point: direction
    place: Section 2
    statement: TLS is always less efficient than OLS (the least ratio of widths in all 72 cells).
    published: '> 1'
    computed: statements | width_ratio_min
  - id: undefined-null
    point: other
    place: Section 5
    statement: TLS is typically undefined when the true coefficient is zero.
    published: undefined
    unavailable: The paper does not say which cases are typical. It holds for one signal and a noisy
      response; in the two-signal design, every limit at β = 0 is finite.
  - id: ols-attenuates
    point: ols
    place: Section 4.1.1
    statement: At β > 0, OLS is biased downward without a correlated omission (the greatest bias).
    published: < 0
    computed: statements | fig1_ols_bias_s2_max
  - id: omission-worse
    point: direction
    place: Section 4.1.1
    statement: With a correlated omission, TLS is more biased than OLS (the least excess).
    published: '> 0'
    computed: statements | fig1_tls_excess_eq6_min
  - id: ols-formula
    point: other
    place: Section 1
    statement: OLS is the product of the two moment matrices, as printed.
    published: exact
    computed: statements | printed_ols_gap
    ruled_out: 'A slip: the first needs inverting, as the appendix has it. The same paragraph has
      two wrong subscripts. Nothing depends on them.'
  - id: univariate-overcorrects
    point: other
    place: Section 1
    statement: With one signal, equal noises and an omitted variable, TLS overshoots (its median bias).
    published: '> 0'
    computed: statements | univariate_tls_bias
  - id: univariate-order
    point: other
    place: Section 1
    statement: With one signal, OLS is nearer zero than the corrected estimate (share of random
      problems where it is not).
    published: '0.000'
    computed: statements | univariate_disorder_share
  - id: units
    point: other
    place: Section 1
    statement: TLS depends on the variables' units (the change in its median at β = 1, Eq. 4, when
      columns are standardised; read as above 0.01).
    published: '> 0.01'
    computed: statements | tls_unit_change
  - id: univariate-undefined
    point: other
    place: Section 1
    statement: With one signal, β = 0 and a response that varies more than the signal, TLS has no
      limit (how much its median size grows with 16 times the rows).
    published: '> 1'
    computed: statements | univariate_tls_growth
  - id: appendix-identity
    point: other
    place: Appendix
    statement: OLS equals the corrected estimate times (I - M⁻¹S).
    published: exact
    computed: statements | appendix_identity_gap
  - id: appendix-inequality
    point: other
    place: Appendix
    statement: A ratio of moments tells when the first OLS coefficient lies below the corrected
      one (the share of random problems where it does not).
    published: '0.000'
    computed: statements | appendix_violation_share
    ruled_out: It holds wherever the second coefficient is positive, as it is throughout the paper,
      and reverses where that is negative. The paper leaves this condition out.
