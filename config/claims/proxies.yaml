study: proxies
document: McIntyre (2006), "MBH Calibration-Estimation Procedure", with its comments
thesis: The MBH98 reconstruction is two regressions, linear in the proxies; commenters add that it
  can find skill and hockey sticks in noise.
analysis: proxies
claims:
  - id: calibration-qr
    place: Eq. 1-8
    statement: Calibration by QR equals the normal equations.
    published: exact
    computed: checks | calibration by QR
  - id: calibration-regression
    place: Eq. 1-8
    statement: Calibration by regression equals the normal equations.
    published: exact
    computed: checks | calibration by regression
  - id: calibration-svd
    place: Eq. 1-8
    statement: Calibration by SVD equals the normal equations, once Eq. 8's transposes are swapped.
    published: exact
    computed: checks | calibration by SVD
  - id: equation-8
    place: Eq. 8
    statement: Eq. 8 can be evaluated as printed.
    published: exact
    computed: checks | equation 8 as printed, mismatch of inner sizes
    ruled_out: 'A slip: its matrices do not conform. With the transposes swapped it holds, and nothing
      else depends on it.'
  - id: equation-9
    place: Eq. 9
    statement: A covariance is N - 1 times the inner product.
    published: exact
    computed: checks | equation 9 as printed
    ruled_out: 'A slip: it holds when dividing by N - 1, and the factor cancels in Eq. 10.'
  - id: equation-10
    place: Eq. 10
    statement: With one PC, a coefficient is the covariance over the PC's variance.
    published: exact
    computed: checks | equation 10
  - id: equation-11
    place: Eq. 11
    statement: With one PC and standardised proxies, coefficients are proportional to correlations.
    published: exact
    computed: checks | equation 11
  - id: equation-12
    place: Eq. 12-13
    statement: Solving for one PC at a time gives the estimate of Eq. 16.
    published: exact
    computed: checks | equation 12 one PC at a time
    ruled_out: 'A slip: the PCs must be solved for together, which Eq. 16 does.'
  - id: estimation-qr
    place: Eq. 14-18
    statement: Estimating all PCs together by QR equals the direct formula.
    published: exact
    computed: checks | estimation by QR
  - id: estimation-regression
    place: Eq. 14-18
    statement: Estimating all PCs together by regression equals the direct formula.
    published: exact
    computed: checks | estimation by regression
  - id: estimation-svd
    place: Eq. 14-18
    statement: Estimating all PCs together by SVD equals the direct formula.
    published: exact
    computed: checks | estimation by SVD
  - id: equation-19
    place: Eq. 19
    statement: With one PC, each proxy's weight is proportional to its correlation with that PC.
    published: exact
    computed: checks | equation 19
    remark: For proxies scaled by their plain standard deviation.
  - id: linear-pcs
    place: Introduction
    statement: The reconstructed PCs are linear in the proxies.
    published: exact
    computed: checks | PCs as a sum over proxies
  - id: linear-mean
    place: Introduction
    statement: The hemispheric mean is linear in the proxies, so each one's effect can be isolated.
    published: exact
    computed: checks | mean through the grid against weighted proxies
    figure: contributions
    remark: Given the rescaling factors.
  - id: steps
    place: Introduction
    statement: MBH98 has 11 steps, from 22 proxies and 1 PC in 1400 to 112 proxies and 11 PCs in 1820,
      on 1,082 cells.
    published: '11'
    unavailable: &reason1 It needs MBH98's or MBH99's own proxy matrices and grid, which are not in
      the catalogue.
  - id: reconciles
    place: Introduction
    statement: The results agree step by step with Ammann and Wahl's code and with MBH98's.
    published: exact
    unavailable: It needs those programs and MBH98's archive, which are not in the catalogue.
  - id: diagnostics-fail
    place: Calibration
    statement: 'Many key calibrations fail standard regression diagnostics (here: the share with Durbin-Watson
      below 1.5).'
    published: many
    computed: checks | share of proxies with Durbin-Watson below 1.5
    unavailable: *reason1
  - id: classical-variance
    place: Comment, UC, 7 Aug 2007
    statement: Before rescaling, the estimated PC varies more than the target (ratio of standard deviations).
    published: '> 1'
    computed: checks | sd of estimate over sd of target
  - id: ad1000
    place: Comment, UC, 7 Aug 2007
    statement: An emulation matches MBH99's AD 1000 step to two standard deviations of 0.002 °C.
    published: '0.002'
    unavailable: *reason1
  - id: red-noise-sticks
    place: Comment, Jean S, 17 Aug 2007
    statement: A network of red noise gives a hockey stick under short-centred PCA (share of AR(1)
      networks with an index above 1).
    published: '> 0.5'
    computed: noise | noise=ar1, centring=short | above_1
    analysis: proxies-noamer
    figure: noise
    remark: No share is quoted, so the claim is read as a majority. The noise has each site's own
      autocorrelation; white noise gives almost none.
  - id: matched-noise-sticks
    place: Comment, Jean S, 17 Aug 2007
    statement: The same, for noise with each site's whole autocorrelation function.
    published: '> 0.5'
    computed: noise | noise=matched, centring=short | above_1
    analysis: proxies-noamer
    figure: noise
  - id: inconsistency
    place: Comment, UC, 8 Aug 2007
    statement: Brown's inconsistency diagnostic has large peaks in MBH99's AD 1000 step.
    published: large
    unavailable: *reason1
  - id: one-proxy
    place: Comment, UC, 8 Aug 2007
    statement: With one proxy, the rescaled classical estimate times the correlation is the inverse
      estimate.
    published: exact
    computed: 'checks | one proxy: rescaled times correlation against inverse'
    remark: The commenter later withdrew the view that MBH98 multiplies by the correlation.
  - id: brown
    place: Comment, UC, 8 Aug 2007
    statement: The inverse estimate is the classical one times the squared canonical correlation.
    published: exact
    computed: checks | classical times R2 against inverse
  - id: pls
    place: Comment, McIntyre, 8 Aug 2007
    statement: With one PC, the method is one-factor partial least squares, up to scale.
    published: exact
    computed: checks | one-factor PLS up to scale
  - id: detrended
    place: Comment, UC, 9 Aug 2007
    statement: With detrended scaling, Eq. 11 is no longer exact (relative difference).
    published: '> 1e-9'
    computed: checks | equation 11 with detrended scaling
  - id: pls-scale
    place: Comment, UC, 9 Aug 2007
    statement: The factor between that estimate and the AD 1000 step is 7.09.
    published: '7.09'
    unavailable: *reason1
  - id: archive
    place: Comment, UC, 15 Aug 2007
    statement: The archived 1400 and 1450 matrices do not give the published curve, which has an unreported
      1650 step.
    published: '1650'
    unavailable: *reason1
  - id: warmest-with
    place: Comment, UC, 15 Aug 2007
    statement: With variance rescaling, MBH99's warmest year is 1944.
    published: '1944'
    computed: checks | warmest year with rescaling
    unavailable: *reason1
    remark: The stand-in runs to 1988, not 1980. In it too, the warmest year depends on the rescaling.
  - id: warmest-without
    place: Comment, UC, 15 Aug 2007
    statement: Without it, the warmest year is 1249.
    published: '1249'
    computed: checks | warmest year without rescaling
    unavailable: *reason1
  - id: verification-r2
    place: Comment, McIntyre, 16 Aug 2007
    statement: MBH98's early step fails on verification r².
    published: near 0
    computed: skill | step=1400 | r2
    analysis: proxies-centring
    unavailable: *reason1
  - id: noise-re-rises
    place: Comment, UC, 17 Aug 2007
    statement: Calibration RE rises with the number of white-noise proxies (the least gain between
      sizes).
    published: '> 0'
    computed: checks | least gain in calibration RE from more noise proxies
    analysis: proxies-centring
    figure: noise-skill
    remark: This needs no particular target; ours is HadCRUT5's Northern Hemisphere mean. Verification
      RE stays below zero.
  - id: noise-sigma-falls
    place: Comment, UC, 17 Aug 2007
    statement: The calibration band narrows with the number of white-noise proxies (the least fall
      between sizes).
    published: '> 0'
    computed: checks | least fall in two sigma from more noise proxies
    analysis: proxies-centring
    remark: This needs no particular target; ours is HadCRUT5's Northern Hemisphere mean.
  - id: noise-re
    place: Comment, UC, 17 Aug 2007
    statement: With 112 white-noise proxies, RE reaches 0.5 to 0.6.
    published: 0.5 to 0.6
    computed: noise-skill | proxies=112 | calibration_re
    analysis: proxies-centring
    unavailable: *reason1
  - id: noise-sigma
    place: Comment, UC, 17 Aug 2007
    statement: With 112 white-noise proxies, two sigma falls from 0.4 to 0.2.
    published: '0.2'
    computed: noise-skill | proxies=112 | two_sigma
    analysis: proxies-centring
    unavailable: *reason1
  - id: red-noise-re
    place: Comment, UC, 17 Aug 2007
    statement: With some red-noise proxies added, RE easily reaches 0.75.
    published: '0.75'
    unavailable: It needs MBH98's or MBH99's own proxy matrices and grid, which are not in the catalogue.
      The comment gives no noise model.
  - id: one-stick
    place: Comment, UC, 17 Aug 2007
    statement: The North American PC1 among 21 white-noise proxies gives a hockey stick (median index).
    published: a hockey stick
    computed: noise-skill | proxies=22 | index_with_one_stick
    analysis: proxies-centring
    figure: noise-skill
    unavailable: *reason1
    remark: The index falls as noise proxies are added, to below 1.
  - id: one-stick-re
    place: Comment, UC, 17 Aug 2007
    statement: With that PC1 among white noise, RE still rises as noise is added (the least gain).
    published: '> 0'
    computed: checks | least gain in calibration RE from more noise beside one stick
    analysis: proxies-centring
    unavailable: *reason1
  - id: noise-re-start
    place: Comment, UC, 17 Aug 2007
    statement: With 14 white-noise proxies, RE is near zero.
    published: near 0
    computed: noise-skill | proxies=14 | calibration_re
    analysis: proxies-centring
    unavailable: *reason1
  - id: errors-dependent
    place: Calibration
    statement: The calibration errors do not seem independent (median Durbin-Watson; 2 if they are).
    published: not independent
    computed: checks | median Durbin-Watson
    unavailable: *reason1
  - id: one-proxy-early
    place: Comment, John A, 6 Feb 2006
    statement: MBH98 had one proxy for the early fifteenth century.
    published: '1'
    unavailable: *reason1
    remark: The post itself counts 22.
