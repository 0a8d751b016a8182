study: proxies
document: McIntyre (2006), "MBH Calibration-Estimation Procedure", with its comments
thesis: MBH98 is two regressions, linear in the proxies, so each proxy's effect can be traced. Some
  commenters add that it finds skill and hockey sticks in noise.
notation: MBH98 and MBH99 are the reconstructions of Mann, Bradley and Hughes. A PC is a principal
  component. RE is the reduction of error. The hockey-stick index is how many standard deviations
  the calibration mean lies from the full mean.
analysis: proxies
points:
  algebra: The algebra, and linearity in the proxies
  noise: What the method makes of noise
  archive: MBH98's own data and results
claims:
  - id: calibration-qr
    point: algebra
    place: Eq. 1-8
    statement: Calibration by QR equals the normal equations.
    published: exact
    computed: checks | calibration_qr
  - id: calibration-regression
    point: algebra
    place: Eq. 1-8
    statement: Calibration by regression equals the normal equations.
    published: exact
    computed: checks | calibration_regression
  - id: calibration-svd
    point: algebra
    place: Eq. 1-8
    statement: Calibration by SVD equals the normal equations, once Eq. 8's transposes are swapped.
    published: exact
    computed: checks | calibration_svd
  - id: equation-8
    point: algebra
    place: Eq. 8
    statement: As printed, Eq. 8 can be evaluated (the mismatch in its matrices' sizes).
    published: exact
    computed: checks | eq8_size_mismatch
    ruled_out: 'A slip: its matrices do not conform. With the transposes swapped it holds, and nothing
      else depends on it.'
  - id: weighted-routes
    point: archive
    place: Eq. 8
    statement: With weights, MBH98's SVD route departs from ordinary regression.
    published: problems arise
    unavailable: The post's link is empty, and MBH98's program is not in the catalogue.
  - id: equation-9
    point: algebra
    place: Eq. 9
    statement: As printed, a covariance is N - 1 times the inner product.
    published: exact
    computed: checks | eq9_printed
    ruled_out: 'A slip: it holds when dividing by N - 1, and the factor cancels in Eq. 10.'
  - id: equation-10
    point: algebra
    place: Eq. 10
    statement: With one PC, a coefficient is the covariance over the PC's variance.
    published: exact
    computed: checks | eq10
  - id: equation-11
    point: algebra
    place: Eq. 11
    statement: With one PC and standardised proxies, coefficients are proportional to correlations.
    published: exact
    computed: checks | eq11
  - id: equation-12
    point: algebra
    place: Eq. 12-13
    statement: As printed, solving for one PC at a time gives the estimate of Eq. 16.
    published: exact
    computed: checks | eq12_singly
    ruled_out: 'A slip: the PCs must be solved for together, which Eq. 16 does.'
  - id: estimation-qr
    point: algebra
    place: Eq. 14-18
    statement: Estimating all PCs together by QR equals the direct formula.
    published: exact
    computed: checks | estimation_qr
  - id: estimation-regression
    point: algebra
    place: Eq. 14-18
    statement: Estimating all PCs together by regression equals the direct formula.
    published: exact
    computed: checks | estimation_regression
  - id: estimation-svd
    point: algebra
    place: Eq. 14-18
    statement: Estimating all PCs together by SVD equals the direct formula.
    published: exact
    computed: checks | estimation_svd
  - id: stacking
    point: algebra
    place: Eq. 16
    statement: Estimating calibration and earlier years apart or together gives the same PCs.
    published: exact
    computed: checks | estimation_periods
  - id: equation-19
    point: algebra
    place: Eq. 19
    statement: With one PC, each proxy's weight is proportional to its correlation with that PC.
    published: exact
    computed: checks | eq19
    remark: For proxies scaled by their plain standard deviation.
  - id: linear-pcs
    point: algebra
    place: Introduction
    statement: The reconstructed PCs are linear in the proxies.
    published: exact
    computed: checks | pcs_as_sum
    remark: So a PC can be traced to single proxies, which the post quotes Zorita et al. as denying.
  - id: linear-mean
    point: algebra
    place: Introduction
    statement: The hemispheric mean is linear in the proxies, so each one's effect can be isolated.
    published: exact
    computed: checks | mean_via_grid
    figure: contributions
    remark: An identity, given the rescaling factors.
  - id: steps
    point: archive
    place: Introduction
    statement: MBH98 has 11 steps on 1,082 cells, from 22 proxies and 1 PC in 1400 to 112 proxies
      and 11 PCs in 1820.
    published: '11'
    unavailable: &archive It needs MBH98's or MBH99's own proxy matrices and grid, which are not in the catalogue.
  - id: reconciles
    point: archive
    place: Introduction
    statement: The results agree step by step with Ammann and Wahl's code and with MBH98's.
    published: exact
    unavailable: It needs those programs and MBH98's archive, which are not in the catalogue.
  - id: diagnostics-fail
    point: archive
    place: Calibration
    statement: 'Many key calibrations fail standard regression diagnostics (here: the share with
      Durbin-Watson below 1.5).'
    published: many
    analysis: proxies-centring
    computed: checks | low_durbin_watson_share
    unavailable: *archive
    remark: &one-pc It is for a one-PC step from 1400, like the post's example. The five-PC step of the
      analysis proxies does far better.
  - id: robust
    point: archive
    place: Estimation of RPCs, quoting MBH98
    statement: MBH98 says that a few faulty proxies do little harm (the RMS change, in K, from dropping
      the North American PC1).
    published: little harm
    analysis: proxies-centring
    computed: influence | step=1400, proxy=NOAMER PC1 | rms_change_without
    unavailable: *archive
  - id: instrumental-proxies
    point: archive
    place: Comment, McIntyre, 6 Feb 2006
    statement: Von Storch et al. say a few instrumental series among the proxies barely move the
      result, unlike in direct regression.
    published: little influence
    unavailable: *archive
  - id: classical-variance
    point: algebra
    place: Comment, UC, 7 Aug 2007
    statement: Before rescaling, the estimated PC varies more than the target (ratio of standard
      deviations).
    published: '> 1'
    computed: checks | sd_ratio
  - id: ad1000
    point: archive
    place: Comment, UC, 7 Aug 2007
    statement: An emulation matches MBH99's AD 1000 step to two standard deviations of 0.002 °C.
    published: '0.002'
    unavailable: *archive
    remark: &withdrawn The commenter later withdrew the view that MBH98 multiplies by the correlation.
  - id: ad1000-correlation
    point: archive
    place: Comment, UC, 7 Aug 2007
    statement: An emulation's agreement with MBH99's AD 1000 step, printed as p.
    published: '0.999999948'
    unavailable: *archive
    remark: *withdrawn
  - id: method-sticks
    point: noise
    place: Comment, UC, 7 Aug 2007
    statement: The whole method makes hockey sticks from red noise (the median hockey-stick index,
      with AR(1) noise like each proxy).
    published: hockey sticks
    analysis: proxies-centring
    computed: checks | noise_index_ar1
    unavailable: &no-noise-model It needs MBH98's or MBH99's own proxy matrices and grid, which are not in the catalogue.
      The comment gives no noise model.
    remark: The noise passes through short-centred PCA and both regressions. The table has matched
      noise too.
  - id: classical-no-stick
    point: noise
    place: Comment, UC, 7 Aug 2007
    statement: Plain classical calibration, with no PCA or rescaling, gives no hockey stick.
    published: no hockey stick
    unavailable: *archive
  - id: red-noise-sticks
    point: noise
    place: Comment, Jean S, 17 Aug 2007
    statement: Short-centred PCA makes a hockey stick from red noise (the share of AR(1) networks
      with a hockey-stick index above 1).
    published: '> 0.5'
    analysis: proxies-noamer
    computed: noise | noise=ar1, centring=short | above_1
    figure: noise
    remark: No share is quoted, so the claim is read as a majority. The noise has the autocorrelation
      of each site in MBH98's own network; white or weakly red noise gives almost none.
  - id: matched-noise-sticks
    point: noise
    place: Comment, McIntyre, 16 Aug 2007
    statement: MBH98's tree-ring PCA is prone to make hockey sticks (the share of networks of noise
      with a hockey-stick index above 1; read as a majority).
    published: '> 0.5'
    analysis: proxies-noamer
    computed: noise | noise=matched, centring=short | above_1
    figure: noise
    remark: The noise has each site's whole autocorrelation function. The figure shows centred PCA
      beside it.
  - id: inconsistency
    point: archive
    place: Comment, UC, 8 Aug 2007
    statement: Brown's inconsistency diagnostic has large peaks in MBH99's AD 1000 step.
    published: large
    unavailable: *archive
  - id: one-proxy
    point: algebra
    place: Comment, UC, 8 Aug 2007
    statement: With one proxy, the rescaled classical estimate times the correlation is the inverse
      estimate.
    published: exact
    computed: checks | one_proxy_inverse
    remark: *withdrawn
  - id: brown
    point: algebra
    place: Comment, UC, 8 Aug 2007
    statement: For one target, the inverse estimate is the classical one times the squared canonical
      correlation.
    published: exact
    computed: checks | classical_inverse
  - id: pls
    point: algebra
    place: Comment, McIntyre, 8 Aug 2007
    statement: With one PC, the method is one-factor partial least squares, up to scale.
    published: exact
    computed: checks | pls_scale
    remark: It is Eq. 19 in other words.
  - id: detrended
    point: algebra
    place: Comment, UC, 9 Aug 2007
    statement: With proxies scaled by their detrended variance, coefficients are not exactly proportional
      to correlations (the relative difference).
    published: '> 1e-9'
    computed: checks | eq11_detrended
  - id: pls-scale
    point: archive
    place: Comment, UC, 9 Aug 2007
    statement: A variance-weighted mean of one-proxy regressions matches the AD 1000 step once multiplied
      by 7.09.
    published: '7.09'
    unavailable: *archive
    remark: *withdrawn
  - id: archive
    point: archive
    place: Comment, UC, 15 Aug 2007
    statement: The 1400 and 1450 matrices are probably archived wrongly, and a 1650 step seems unreported.
    published: '1650'
    unavailable: *archive
  - id: emulation
    point: archive
    place: Comment, UC, 15 Aug 2007
    statement: A corrected emulation gives nearly all of the published curve.
    published: nearly all
    unavailable: *archive
  - id: warmest-with
    point: archive
    place: Comment, UC, 15 Aug 2007
    statement: With variance rescaling, MBH99's warmest year of 1000-1980 is 1944.
    published: '1944'
    computed: checks | warmest_rescaled
    unavailable: *archive
    remark: &warmest The stand-in runs to 1988. Its warmest year depends on the rescaling; that of proxies-centring
      does not.
  - id: warmest-without
    point: archive
    place: Comment, UC, 15 Aug 2007
    statement: Without variance rescaling, MBH99's warmest year of 1000-1980 is 1249.
    published: '1249'
    computed: checks | warmest_unscaled
    unavailable: *archive
    remark: *warmest
  - id: verification-r2
    point: archive
    place: Comment, McIntyre, 16 Aug 2007
    statement: MBH98 fails a test of verification r².
    published: fails
    analysis: proxies-centring
    computed: skill | step=1400 | r2
    unavailable: *archive
    remark: The steps of the analysis proxies do better.
  - id: re-benchmark
    point: noise
    place: Comment, McIntyre, 7 Aug 2007
    statement: RE can seem significant where r² fails (the RE that 1% of matched noise networks
      reach).
    published: seems significant
    analysis: proxies-centring
    computed: benchmarks | step=1400, noise=matched | re_99
    figure: skill
    unavailable: *archive
    remark: The page has the real network's RE, and the lower benchmarks of white and AR(1) noise.
  - id: bands
    point: archive
    place: Comment, McIntyre, 16 Aug 2007
    statement: MBH98's bands are twice the spread of the calibration residuals.
    published: 2-sigma
    unavailable: *archive
  - id: noise-re-rises
    point: noise
    place: Comment, UC, 17 Aug 2007
    statement: Calibration RE rises with the number of white-noise proxies (the least gain between
      sizes).
    published: '> 0'
    analysis: proxies-centring
    computed: checks | noise_re_gain_min
    figure: noise-skill
    unavailable: *archive
    remark: Our target is HadCRUT5's Northern Hemisphere mean, with one PC at every size. RE is
      read as calibration RE; verification RE rises too, but stays below zero.
  - id: noise-sigma-falls
    point: noise
    place: Comment, UC, 17 Aug 2007
    statement: The calibration band narrows with the number of white-noise proxies (the least fall
      between sizes).
    published: '> 0'
    analysis: proxies-centring
    computed: checks | noise_sigma_fall_min
    unavailable: *archive
  - id: noise-re
    point: noise
    place: Comment, UC, 17 Aug 2007
    statement: With as many white-noise proxies as the AD 1820 step has (112), RE reaches 0.5 to
      0.6.
    published: 0.5 to 0.6
    analysis: proxies-centring
    computed: noise-skill | proxies=112 | calibration_re
    unavailable: *archive
  - id: noise-sigma-start
    point: noise
    place: Comment, UC, 17 Aug 2007
    statement: With as many white-noise proxies as the AD 1000 step has (14), two sigma is 0.4.
    published: '0.4'
    analysis: proxies-centring
    computed: noise-skill | proxies=14 | two_sigma
    unavailable: *archive
  - id: noise-sigma
    point: noise
    place: Comment, UC, 17 Aug 2007
    statement: With as many white-noise proxies as the AD 1820 step has (112), two sigma is down
      to 0.2.
    published: '0.2'
    analysis: proxies-centring
    computed: noise-skill | proxies=112 | two_sigma
    unavailable: *archive
  - id: red-noise-re
    point: noise
    place: Comment, UC, 17 Aug 2007
    statement: With some red-noise proxies added, RE easily reaches 0.75.
    published: '0.75'
    unavailable: *no-noise-model
  - id: red-noise-sigma
    point: noise
    place: Comment, UC, 17 Aug 2007
    statement: With some red-noise proxies added, two sigma is 0.2, as in MBH98.
    published: '0.2'
    unavailable: *no-noise-model
  - id: one-stick
    point: noise
    place: Comment, UC, 17 Aug 2007
    statement: The North American PC1 among white-noise proxies gives a hockey stick (the median
      index, with 21 of them).
    published: a hockey stick
    analysis: proxies-centring
    computed: noise-skill | proxies=22 | index_with_one_stick
    figure: noise-skill
    unavailable: *archive
    remark: The index falls as noise proxies are added, to below 1.
  - id: one-stick-re
    point: noise
    place: Comment, UC, 17 Aug 2007
    statement: With the North American PC1 among white noise, RE rises as noise is added (the least
      gain).
    published: '> 0'
    analysis: proxies-centring
    computed: checks | stick_re_gain_min
    unavailable: *archive
  - id: noise-re-start
    point: noise
    place: Comment, UC, 17 Aug 2007
    statement: With as many white-noise proxies as the AD 1000 step has (14), RE is near zero.
    published: near 0
    analysis: proxies-centring
    computed: noise-skill | proxies=14 | calibration_re
    unavailable: *archive
  - id: errors-dependent
    point: archive
    place: Calibration
    statement: The calibration errors do not seem independent (median Durbin-Watson; 2 if they are).
    published: not independent
    analysis: proxies-centring
    computed: checks | durbin_watson_median
    unavailable: *archive
    remark: *one-pc
  - id: one-proxy-early
    point: archive
    place: Comment, John A, 6 Feb 2006
    statement: A commenter believes that MBH98's first decades rest on a single proxy.
    published: '1'
    unavailable: *archive
    remark: The post itself counts 22.
  - id: gaspe-tree
    point: archive
    place: Comment, John A, 6 Feb 2006
    statement: The Gaspé series rests on a single tree in its first years.
    published: '1'
    unavailable: Its sample counts are not in the catalogue.
