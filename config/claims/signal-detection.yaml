study: signal-detection
document: McKitrick, "On the choice of TLS versus OLS in climate signal detection regression"
thesis: 'Total least squares often overcorrects: unless noise variances are equal and nothing is omitted,
  it is biased upward, imprecise and prone to false detections.'
analysis: signal-detection
claims:
  - id: cells
    place: Section 5
    statement: The study has 72 distributions for each estimator.
    published: '72'
    computed: statements | cells
  - id: attenuation-low
    place: Section 4.1.1
    statement: The OLS attenuation factor at s = 2.
    published: '0.80'
    computed: statements | OLS attenuation factor at s = 2
    ruled_out: &reason2 The paper takes the first signal to have variance 1; with its cosine term
      it has 1.095. The quoted OLS biases agree with the latter.
  - id: ols-bias-0-eq4
    place: Section 4.1.1
    statement: OLS bias at β = 0, Eq. 4, s = 2 ("unbiased").
    published: '0.00'
    computed: cells | estimator=ols, coupling=0, noise=1, signal_to_noise=2, beta=0, omitted=none
      | mean_bias
    figure: figure-1
  - id: ols-bias-0-eq5
    place: Section 4.1.1
    statement: OLS bias at β = 0, Eq. 5, s = 2 ("unbiased").
    published: '0.00'
    computed: cells | estimator=ols, coupling=0, noise=1, signal_to_noise=2, beta=0, omitted=independent
      | mean_bias
    figure: figure-1
  - id: ols-bias-0-eq6
    place: Section 4.1.1
    statement: OLS bias at β = 0, Eq. 6, s = 2.
    published: '0.20'
    computed: cells | estimator=ols, coupling=0, noise=1, signal_to_noise=2, beta=0, omitted=correlated
      | mean_bias
    figure: figure-1
  - id: ols-bias-0.5-eq4
    place: Section 4.1.1
    statement: OLS bias at β = 0.5, Eq. 4, s = 2.
    published: '-0.09'
    computed: cells | estimator=ols, coupling=0, noise=1, signal_to_noise=2, beta=0.5, omitted=none
      | mean_bias
    figure: figure-1
  - id: ols-bias-0.5-eq5
    place: Section 4.1.1
    statement: OLS bias at β = 0.5, Eq. 5, s = 2.
    published: '-0.09'
    computed: cells | estimator=ols, coupling=0, noise=1, signal_to_noise=2, beta=0.5, omitted=independent
      | mean_bias
    figure: figure-1
  - id: ols-bias-0.5-eq6
    place: Section 4.1.1
    statement: OLS bias at β = 0.5, Eq. 6, s = 2.
    published: '0.11'
    computed: cells | estimator=ols, coupling=0, noise=1, signal_to_noise=2, beta=0.5, omitted=correlated
      | mean_bias
    figure: figure-1
  - id: ols-bias-1-eq4
    place: Section 4.1.1
    statement: OLS bias at β = 1, Eq. 4, s = 2.
    published: '-0.19'
    computed: cells | estimator=ols, coupling=0, noise=1, signal_to_noise=2, beta=1, omitted=none
      | mean_bias
    figure: figure-1
  - id: ols-bias-1-eq5
    place: Section 4.1.1
    statement: OLS bias at β = 1, Eq. 5, s = 2.
    published: '-0.19'
    computed: cells | estimator=ols, coupling=0, noise=1, signal_to_noise=2, beta=1, omitted=independent
      | mean_bias
    figure: figure-1
  - id: ols-bias-1-eq6
    place: Section 4.1.1
    statement: OLS bias at β = 1, Eq. 6, s = 2 (the sum of the two quoted biases).
    published: '0.02'
    computed: cells | estimator=ols, coupling=0, noise=1, signal_to_noise=2, beta=1, omitted=correlated
      | mean_bias
    figure: figure-1
  - id: tls-bias-0-eq4
    place: Section 4.1.1
    statement: TLS bias at β = 0, Eq. 4, s = 2 ("unbiased").
    published: '0.00'
    computed: cells | estimator=tls, coupling=0, noise=1, signal_to_noise=2, beta=0, omitted=none
      | median_bias
    figure: figure-1
    remark: TLS has no finite mean, so this is the median.
    ruled_out: &reason1 The sign is as the paper says, but the size is larger, and agrees with the
      design's closed-form limit. No reading tried gives all the quoted values; scaling by the true
      noise ratio comes within 0.03 for Eqs. 5 and 6, but removes the bias of Eq. 4.
  - id: tls-bias-0-eq5
    place: Section 4.1.1
    statement: TLS bias at β = 0, Eq. 5, s = 2 ("unbiased").
    published: '0.00'
    computed: cells | estimator=tls, coupling=0, noise=1, signal_to_noise=2, beta=0, omitted=independent
      | median_bias
    figure: figure-1
    remark: TLS has no finite mean, so this is the median.
    ruled_out: *reason1
  - id: tls-bias-0-eq6
    place: Section 4.1.1
    statement: TLS bias at β = 0, Eq. 6, s = 2.
    published: '0.29'
    computed: cells | estimator=tls, coupling=0, noise=1, signal_to_noise=2, beta=0, omitted=correlated
      | median_bias
    figure: figure-1
    remark: TLS has no finite mean, so this is the median.
    ruled_out: *reason1
  - id: tls-bias-0.5-eq4
    place: Section 4.1.1
    statement: TLS bias at β = 0.5, Eq. 4, s = 2.
    published: < 0.1
    computed: cells | estimator=tls, coupling=0, noise=1, signal_to_noise=2, beta=0.5, omitted=none
      | median_bias
    figure: figure-1
    remark: TLS has no finite mean, so this is the median.
    ruled_out: *reason1
  - id: tls-bias-0.5-eq5
    place: Section 4.1.1
    statement: TLS bias at β = 0.5, Eq. 5, s = 2.
    published: < 0.1
    computed: cells | estimator=tls, coupling=0, noise=1, signal_to_noise=2, beta=0.5, omitted=independent
      | median_bias
    figure: figure-1
    remark: TLS has no finite mean, so this is the median.
    ruled_out: *reason1
  - id: tls-bias-0.5-eq6
    place: Section 4.1.1
    statement: TLS bias at β = 0.5, Eq. 6, s = 2.
    published: '0.41'
    computed: cells | estimator=tls, coupling=0, noise=1, signal_to_noise=2, beta=0.5, omitted=correlated
      | median_bias
    figure: figure-1
    remark: TLS has no finite mean, so this is the median.
    ruled_out: *reason1
  - id: tls-bias-1-eq4
    place: Section 4.1.1
    statement: TLS bias at β = 1, Eq. 4, s = 2.
    published: '0.19'
    computed: cells | estimator=tls, coupling=0, noise=1, signal_to_noise=2, beta=1, omitted=none
      | median_bias
    figure: figure-1
    remark: TLS has no finite mean, so this is the median.
    ruled_out: *reason1
  - id: tls-bias-1-eq5
    place: Section 4.1.1
    statement: TLS bias at β = 1, Eq. 5, s = 2.
    published: '0.19'
    computed: cells | estimator=tls, coupling=0, noise=1, signal_to_noise=2, beta=1, omitted=independent
      | median_bias
    figure: figure-1
    remark: TLS has no finite mean, so this is the median.
    ruled_out: *reason1
  - id: tls-bias-1-eq6
    place: Section 4.1.1
    statement: TLS bias at β = 1, Eq. 6, s = 2.
    published: '0.46'
    computed: cells | estimator=tls, coupling=0, noise=1, signal_to_noise=2, beta=1, omitted=correlated
      | median_bias
    figure: figure-1
    remark: TLS has no finite mean, so this is the median.
    ruled_out: *reason1
  - id: omitted-bias
    place: Section 4.1.1
    statement: The omitted variable adds this to OLS at β = 1.
    published: '0.21'
    computed: statements | omitted-variable bias of OLS at beta = 1
  - id: tls-fails-to-reject
    place: Section 4.1.1
    statement: At β = 0.5, Eqs. 5 and 6, TLS fails to reject β = 1 (the larger 2.5th percentile).
    published: < 1
    computed: statements | largest TLS 2.5th percentile at beta = 0.5, Eqs. 5 and 6
    ruled_out: Under Eq. 6 the stated design biases TLS so far upward that it rejects β = 1 from above.
  - id: ols-rejects
    place: Section 4.1.1
    statement: At β = 1, Eqs. 4 and 5, OLS rejects β = 1 (the larger 97.5th percentile).
    published: < 1
    computed: statements | largest OLS 97.5th percentile at beta = 1, Eqs. 4 and 5
  - id: tls-above-1
    place: Section 4.1.1
    statement: At β = 1, Eq. 6, nearly all TLS estimates exceed 1 (read as 95%).
    published: '> 0.95'
    computed: cells | estimator=tls, coupling=0, noise=1, signal_to_noise=2, beta=1, omitted=correlated
      | above_1
  - id: never-preferred
    place: Section 4.1.1
    statement: With unscaled response noise, TLS is never preferred.
    published: '0'
    computed: statements | cells where TLS is preferred with unscaled noise
    unavailable: &reason4 The paper does not give its thresholds for a preference; the rule used here
      is stated with Table 4.
  - id: attenuation-high
    place: Section 4.1.2
    statement: The OLS attenuation factor at s = 5.
    published: '0.962'
    computed: statements | OLS attenuation factor at s = 5
    ruled_out: *reason2
  - id: ols-bias-0-eq4-high
    place: Section 4.1.2
    statement: OLS bias at β = 0, Eq. 4, s = 5.
    published: '0.00'
    computed: cells | estimator=ols, coupling=0, noise=1, signal_to_noise=5, beta=0, omitted=none
      | mean_bias
    figure: figure-1
  - id: ols-bias-0-eq5-high
    place: Section 4.1.2
    statement: OLS bias at β = 0, Eq. 5, s = 5.
    published: '0.00'
    computed: cells | estimator=ols, coupling=0, noise=1, signal_to_noise=5, beta=0, omitted=independent
      | mean_bias
    figure: figure-1
  - id: ols-bias-0-eq6-high
    place: Section 4.1.2
    statement: OLS bias at β = 0, Eq. 6, s = 5.
    published: '0.24'
    computed: cells | estimator=ols, coupling=0, noise=1, signal_to_noise=5, beta=0, omitted=correlated
      | mean_bias
    figure: figure-1
  - id: ols-bias-0.5-eq4-high
    place: Section 4.1.2
    statement: OLS bias at β = 0.5, Eq. 4, s = 5.
    published: '-0.02'
    computed: cells | estimator=ols, coupling=0, noise=1, signal_to_noise=5, beta=0.5, omitted=none
      | mean_bias
    figure: figure-1
  - id: ols-bias-1-eq4-high
    place: Section 4.1.2
    statement: OLS bias at β = 1, Eq. 4, s = 5.
    published: '-0.04'
    computed: cells | estimator=ols, coupling=0, noise=1, signal_to_noise=5, beta=1, omitted=none
      | mean_bias
    figure: figure-1
  - id: tls-bias-0-eq4-high
    place: Section 4.1.2
    statement: TLS is unbiased at β = 0, Eq. 4, s = 5.
    published: '0.00'
    computed: cells | estimator=tls, coupling=0, noise=1, signal_to_noise=5, beta=0, omitted=none
      | median_bias
    remark: TLS has no finite mean, so this is the median.
  - id: tls-bias-0-eq5-high
    place: Section 4.1.2
    statement: TLS is unbiased at β = 0, Eq. 5, s = 5.
    published: '0.00'
    computed: cells | estimator=tls, coupling=0, noise=1, signal_to_noise=5, beta=0, omitted=independent
      | median_bias
    remark: TLS has no finite mean, so this is the median.
  - id: widths
    place: Section 4.1.2
    statement: TLS intervals are at least twice as wide as OLS's (the least ratio).
    published: '>= 2'
    computed: statements | least TLS to OLS width, unscaled noise, s = 5
    ruled_out: It holds in some cells, and TLS is wider in all.
  - id: bias-grows
    place: Section 4.1.2
    statement: TLS's bias grows with the signal-to-noise ratio (the least growth).
    published: '> 0'
    computed: statements | least growth of TLS bias with s, unscaled noise
  - id: bias-growth
    place: Section 4.1.2
    statement: Under Eqs. 4 and 5 it grows by 0.02 to 0.04 (the greatest growth).
    published: '0.04'
    computed: statements | greatest growth of TLS bias with s, unscaled noise, Eqs. 4 and 5
    ruled_out: It grows as the paper says, but by more, as the closed-form limits confirm.
  - id: equal-unbiased
    place: Section 4.1.3
    statement: With equal noise variances, TLS is unbiased under Eq. 4 (the largest bias).
    published: '0.00'
    computed: statements | largest TLS bias with equal noise variances, Eq. 4
    figure: figure-2
  - id: equal-inefficient
    place: Section 4.1.3
    statement: Even then it is less efficient than OLS (the least ratio of widths).
    published: '> 1'
    computed: statements | least TLS to OLS width with equal noise variances
  - id: ols-widths
    place: Section 4.1.3
    statement: With halved noise, OLS widths are virtually the same at both s (the largest change;
      read as under 0.05).
    published: < 0.05
    computed: statements | largest change of OLS width with s, halved noise
  - id: tls-narrows
    place: Section 4.1.3
    statement: Halving the response noise narrows TLS (the greatest ratio of widths).
    published: < 1
    computed: statements | greatest TLS width, halved over unscaled noise
  - id: unequal-upward
    place: Section 4.1.3
    statement: At s = 5, TLS is biased upward under Eq. 4 when β > 0 (the least bias).
    published: '> 0'
    computed: statements | least TLS bias, halved noise, s = 5, Eq. 4, beta > 0
    figure: figure-2
  - id: eq5-worse
    place: Section 4.1.3
    statement: At s = 5, Eq. 5, OLS is never the more biased (cells where it is).
    published: '0'
    computed: statements | cells where OLS is the more biased, halved noise, s = 5, Eq. 5
  - id: percentile-ols
    place: Table 3
    statement: OLS's 97.5th percentile at β = 0, s = 2.
    published: '0.127'
    computed: table-3 | noise=1, signal_to_noise=2 | ols
  - id: percentile-tls
    place: Table 3
    statement: TLS's 97.5th percentile at β = 0, s = 2.
    published: '0.434'
    computed: table-3 | noise=1, signal_to_noise=2 | tls
    ruled_out: &reason3 TLS's percentile is well above OLS's, as the paper says, but not by as much.
      A literal SVD for each replicate agrees with the value here.
  - id: percentile-ratio
    place: Table 3
    statement: The ratio of the two.
    published: '3.4'
    computed: table-3 | noise=1, signal_to_noise=2 | ratio
    ruled_out: *reason3
  - id: percentile-higher
    place: Table 3
    statement: TLS's percentile is the higher in every case (the least excess).
    published: '> 0'
    computed: statements | least excess of TLS 97.5th percentile in Table 3
  - id: percentile-gap
    place: Table 3
    statement: The gap is least with halved noise and s = 5 (its excess over the least).
    published: '0.00'
    computed: statements | gap in Table 3 for halved noise and s = 5, less the least
    remark: It ties with s = 2.
  - id: preferred
    place: Section 4.1.4
    statement: TLS is preferred in 4 of 36 cases.
    published: '4'
    computed: statements | cells where TLS is preferred
    unavailable: *reason4
  - id: no-preference
    place: Section 4.1.4
    statement: In one case there is no clear preference.
    published: '1'
    computed: statements | cells with no preference
    unavailable: *reason4
  - id: never-negative
    place: Section 4.1.4
    statement: TLS's bias is never negative (cells where it is).
    published: '0'
    computed: statements | cells with a negative TLS bias
  - id: real-correlation
    place: Section 3.2
    statement: Anthropogenic and natural trend patterns correlate negatively in nine CMIP5 models.
    published: −0.29 to −0.91
    computed: statistics | correlation of ANT and NAT trend maps from separate runs
    analysis: attribution-pcm
    figure: patterns
    unavailable: The nine models' fields are not in the catalogue.
    remark: It is for PCM, 1951-2000. Taking ANT as ALL less NAT from the same runs pushes the correlation
      downward, so separate runs are used; the page gives both.
  - id: correlation
    place: Section 4.2
    statement: c = -0.15 gives the noisy signals a correlation of about -0.2.
    published: '-0.2'
    computed: statements | correlation of the noisy signals at s = 5
    ruled_out: This is the closed-form value at s = 5, and it only just misses; at s = 2 it is -0.125.
  - id: degenerate
    place: Section 4.2
    statement: At c = 0.9 TLS is uninformative (the median span of its middle 95%; read as wider than
      from 0 to 1).
    published: '> 1'
    computed: statements | median span of the middle 95% of TLS at c = 0.9
  - id: ols-widens
    place: Section 4.2
    statement: Correlation widens OLS negligibly (the most; read as under 0.01).
    published: < 0.01
    computed: statements | greatest widening of OLS by correlation, unscaled noise
  - id: tls-widens
    place: Section 4.2
    statement: Correlation widens TLS considerably (the median ratio; read as the 10% that counts
      in Table 4).
    published: '> 1.1'
    computed: statements | median TLS width, correlated over independent, unscaled noise
    ruled_out: It does widen TLS, and by more than it widens OLS.
  - id: biases-larger
    place: Section 4.2
    statement: Correlation enlarges the biases (cases where it does not).
    published: '0'
    computed: statements | biases that correlation does not enlarge, unscaled noise
    ruled_out: It holds for TLS, and for OLS's attenuation. OLS's upward bias under Eq. 6 gets smaller.
  - id: ols-downward
    place: Section 4.2
    statement: In Figure 3, OLS is biased downward under every equation (cells where it is upward).
    published: '0'
    computed: statements | cells of Figure 3 where OLS is biased upward
    figure: figure-3
    ruled_out: It holds for Eqs. 4 and 5. Under Eq. 6 the omitted variable pushes OLS upward, as the
      paper itself finds when it counts false detections.
  - id: tls-upward
    place: Section 4.2
    statement: In Figure 3, TLS is biased upward under every equation (cells where it is not).
    published: '0'
    computed: statements | cells of Figure 3 where TLS is not biased upward
    figure: figure-3
  - id: ols-below-zero
    place: Section 4.2
    statement: OLS is centred slightly below zero at β = 0, Eq. 4, s = 2.
    published: < 0
    computed: cells | estimator=ols, coupling=-0.15, noise=1, signal_to_noise=2, beta=0, omitted=none
      | mean_bias
  - id: ols-shrinks
    place: Section 4.2
    statement: From s = 2 to 5, OLS's bias shrinks (the greatest growth).
    published: < 0
    computed: statements | greatest growth of OLS bias with s in Figure 3
    ruled_out: It holds for Eqs. 4 and 5. Under Eq. 6 less attenuation leaves more of the upward bias,
      as Section 4.1.2 itself finds.
  - id: tls-grows
    place: Section 4.2
    statement: From s = 2 to 5, TLS's bias grows (the least growth).
    published: '> 0'
    computed: statements | least growth of TLS bias with s in Figure 3
  - id: false-tls-low
    place: Section 4.2
    statement: At β = 0, s = 2, Eq. 6, TLS falsely detects (its 2.5th percentile).
    published: '> 0'
    computed: cells | estimator=tls, coupling=-0.15, noise=1, signal_to_noise=2, beta=0, omitted=correlated
      | q025
  - id: false-tls-high
    place: Section 4.2
    statement: At β = 0, s = 5, TLS falsely detects under all three equations.
    published: '3'
    computed: statements | false detections by TLS in Figure 3, s = 5
    figure: figure-3
    ruled_out: &reason5 TLS is centred above zero in these cells, but under the stated design it is
      so spread out that its lower 2.5% often reaches below zero.
  - id: false-ols-low
    place: Section 4.2
    statement: At β = 0, s = 2, Eq. 6, OLS falsely detects at the 10% level (its 5th percentile).
    published: '> 0'
    computed: cells | estimator=ols, coupling=-0.15, noise=1, signal_to_noise=2, beta=0, omitted=correlated
      | q05
  - id: false-ols-high
    place: Section 4.2
    statement: At s = 5 it does so at the 5% level (its 2.5th percentile).
    published: '> 0'
    computed: cells | estimator=ols, coupling=-0.15, noise=1, signal_to_noise=5, beta=0, omitted=correlated
      | q025
  - id: figure-4-unbiased
    place: Section 4.2
    statement: In Figure 4, TLS is unbiased at s = 2, Eq. 4 (the largest bias).
    published: '0.00'
    computed: statements | largest TLS bias in Figure 4, s = 2, Eq. 4
    figure: figure-4
  - id: figure-4-upward
    place: Section 4.2
    statement: There, an independent omitted variable biases TLS upward (the least bias).
    published: '> 0'
    computed: statements | least TLS bias in Figure 4, s = 2, Eq. 5
    figure: figure-4
  - id: figure-4-eq6
    place: Section 4.2
    statement: There, both estimators falsely detect under Eq. 6 (the least 2.5th percentile).
    published: '> 0'
    computed: statements | least 2.5th percentile in Figure 4, Eq. 6
  - id: figure-4-eq5
    place: Section 4.2
    statement: There, TLS also falsely detects at s = 5, Eq. 5 (its 2.5th percentile).
    published: '> 0'
    computed: cells | estimator=tls, coupling=-0.15, noise=0.5, signal_to_noise=5, beta=0, omitted=independent
      | q025
    ruled_out: *reason5
  - id: false-ols
    place: Section 4.2
    statement: OLS falsely detects in 4 of the 12 cases with β = 0.
    published: '4'
    computed: statements | false detections by OLS
  - id: false-tls
    place: Section 4.2
    statement: TLS falsely detects in 7 of the 12.
    published: '7'
    computed: statements | false detections by TLS
    ruled_out: *reason5
  - id: upward-exceeds
    place: Section 4.2
    statement: Except with equal variances, TLS's upward bias exceeds OLS's downward one (cells where
      it does not).
    published: '0'
    computed: statements | cells where OLS's downward bias exceeds TLS's upward one
  - id: eq5-leaves-ols
    place: Section 4.2
    statement: In Figure 4, an independent omitted variable leaves OLS as it was (the largest change
      in bias).
    published: '0.00'
    computed: statements | largest change in OLS from an independent omission, Figure 4
  - id: positive-ols
    place: Section 4.2
    statement: At β = 0, OLS's positive bias does not grow from s = 2 to 5 (the greatest growth).
    published: <= 0
    computed: statements | greatest growth of a positive OLS bias with s at beta = 0
    ruled_out: It grows under Eq. 6, as Section 4.1.2 itself finds (0.20 to 0.24), though far less
      than for TLS.
  - id: null-inconsistent
    place: Abstract
    statement: Under the no-signal null TLS can be inconsistent (its large-N bias at c = -0.15, s
      = 2, Eq. 4).
    published: '> 0'
    computed: cells | estimator=tls, coupling=-0.15, noise=1, signal_to_noise=2, beta=0, omitted=none
      | limit_bias
    remark: With independent signals, or equal noise variances, that limit is 0 unless a correlated
      variable is omitted.
  - id: ols-attenuates
    place: Section 4.1.1
    statement: At β > 0, OLS is biased downward without a correlated omission (the greatest bias).
    published: < 0
    computed: statements | greatest OLS bias at beta > 0, Eqs. 4 and 5, s = 2
  - id: omission-worse
    place: Section 4.1.1
    statement: With a correlated omission, TLS is more biased than OLS (the least excess).
    published: '> 0'
    computed: statements | least excess of TLS bias over OLS under Eq. 6, s = 2
  - id: ols-formula
    place: Section 1
    statement: OLS is the product of the two moment matrices, as printed.
    published: exact
    computed: statements | OLS as the introduction prints it
    ruled_out: 'A slip: the first needs inverting, as the appendix has it. Nothing depends on it.'
  - id: appendix-identity
    place: Appendix
    statement: OLS equals the corrected estimate times (I - M⁻¹S).
    published: exact
    computed: statements | appendix identity
  - id: appendix-inequality
    place: Appendix
    statement: The inequality tells when OLS lies below the corrected estimate (share of random problems
      where it does not).
    published: exact
    computed: statements | share of problems that break the appendix inequality
    ruled_out: It divides by the second coefficient, so it reverses when that is negative. The paper
      leaves this condition out.
  - id: appendix-positive
    place: Appendix
    statement: The same, where the second coefficient is positive, as it is throughout the paper.
    published: exact
    computed: statements | the same share where the second coefficient is positive
