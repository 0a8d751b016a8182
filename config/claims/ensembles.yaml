study: ensembles
document: Annan (2011), "How not to compare models to data again"
thesis: An estimate from imprecise observations that is wider than a model ensemble is no evidence
  against it; ask instead whether the ensemble predicted the observation.
analysis: ensembles
claims:
  - id: range
    place: Trivial example
    statement: The ensemble's 90% range ends at 1.64.
    published: '1.64'
    computed: statistics | upper end of the ensemble's range
  - id: inversion-mean
    place: Trivial example
    statement: Inversion under a uniform prior has mean 1.5.
    published: '1.5'
    computed: estimates | estimator=inversion | estimate
    figure: inversion
  - id: inversion-sd
    place: Trivial example
    statement: It has standard deviation 2.
    published: '2'
    computed: estimates | estimator=inversion | std_error
    figure: inversion
  - id: prior
    place: Trivial example
    statement: The uniform prior gives that range a probability of 16%.
    published: '0.16'
    computed: statistics | prior probability of the range
  - id: posterior
    place: Trivial example
    statement: The observation raises it to 47%.
    published: '0.47'
    computed: statistics | posterior probability of the range
    figure: inversion
  - id: tripled
    place: Trivial example
    statement: That is three times the prior probability.
    published: '3'
    computed: statistics | posterior over prior probability
  - id: always-narrow
    place: Trivial example
    statement: Inversion calls the ensemble too narrow whatever is observed (the least ratio of widths, from -6 to 6; beyond the prior's ends it fails).
    published: '> 1'
    computed: statistics | least width ratio over observed values
    figure: sweep
  - id: worse
    place: Trivial example
    statement: The less accurate the observation, the worse the ensemble looks (the least rise in
      that ratio).
    published: '> 0'
    computed: statistics | least rise in width ratio as the error grows
    figure: sweep
  - id: predictive
    place: Forward check
    statement: The predicted observation has standard deviation 2.2.
    published: '2.2'
    computed: estimates | estimator=predictive | std_error
    figure: forward
  - id: inside
    place: Forward check
    statement: The ensemble predicted the observation comfortably (its p-value).
    published: '> 0.1'
    computed: statistics | forward p
    figure: forward
  - id: updated-mean
    place: Forward check
    statement: With the ensemble as the prior, the posterior has mean 0.3.
    published: '0.3'
    computed: estimates | estimator=updated | estimate
    figure: forward
  - id: updated-sd
    place: Forward check
    statement: It has standard deviation 0.9.
    published: '0.9'
    computed: estimates | estimator=updated | std_error
    figure: forward
  - id: updated
    place: Forward check
    statement: It gives the range a probability of 92%.
    published: '0.92'
    computed: statistics | updated probability of the range
    figure: forward
  - id: forward-monotone
    place: Forward check
    statement: A less accurate observation never rejects more strongly (the least rise in p).
    published: '>= 0'
    computed: statistics | least rise in forward p as the error grows
    figure: sweep
  - id: needs-outside
    place: Conclusion
    statement: A conflict needs an observation outside the ensemble's range (conflicts inside it).
    published: '0'
    computed: statistics | conflicts with an observation inside the range
    figure: sweep
  - id: needs-precision
    place: Conclusion
    statement: A conflict also needs a precise observation (p for one 6 sd out, at the largest error).
    published: '> 0.1'
    computed: statistics | p of the farthest observation at the largest error
    figure: sweep
  - id: balance-prior
    place: Energy-balance example
    statement: The prior gives the models' 90% spread a probability of 28%.
    published: '0.28'
    computed: inversion | prior probability of the range
    figure: sensitivity
    analysis: ensembles-energy-balance
    unavailable: &reason1 The document does not give its prior, forcing, periods, errors or members.
  - id: balance-posterior
    place: Energy-balance example
    statement: The posterior gives it 56%.
    published: '0.56'
    computed: inversion | posterior probability of the range
    figure: sensitivity
    analysis: ensembles-energy-balance
    unavailable: *reason1
    remark: The figure shows how far other settings move it.
  - id: balance-wider
    place: Energy-balance example
    statement: The posterior of sensitivity is wider than the ensemble (ratio of widths).
    published: '> 1'
    computed: inversion | posterior over ensemble width
    figure: marginals
    analysis: ensembles-energy-balance
    unavailable: *reason1
  - id: balance-always
    place: Energy-balance example
    statement: It stays wider whatever is observed (the least ratio for observations within three
      errors).
    published: '> 1'
    computed: inversion | least such ratio for observations within 3 sd
    remark: With these settings it does not always; the members here spread more than CMIP3's.
    analysis: ensembles-energy-balance
    unavailable: *reason1
  - id: balance-forward
    place: Energy-balance example
    statement: The energy-balance members agree with observed warming and heat uptake (p-value).
    published: good agreement
    computed: statistics | p
    figure: joint
    analysis: ensembles-energy-balance
    unavailable: *reason1
  - id: cmip3-forward
    place: Forward check
    statement: The CMIP3 models agree with observed warming and heat uptake (p-value).
    published: good agreement
    computed: statistics | p
    figure: joint
    analysis: ensembles-cmip3
    unavailable: The document does not give its periods or errors, and CMIP3's ocean heat is not in
      the catalogue.
    remark: It is for the century's warming alone; ensembles-cmip6 checks both quantities.
  - id: ipcc-narrower
    place: Introduction
    statement: CMIP3's sensitivities spread less than most estimates in IPCC AR4, Box 10.2.
    published: narrower
    unavailable: Those estimates are not in the catalogue.
  - id: range-grows
    place: Comments on Rowlands et al.
    statement: An ensemble's full range keeps growing with its size (the least rise, up to a million
      members).
    published: '> 0'
    computed: statistics | least rise in range as the ensemble grows
    figure: growth
