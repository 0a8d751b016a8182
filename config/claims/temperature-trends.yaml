study: temperature-trends
document: Foster and Rahmstorf (2011), "Global temperature evolution 1979-2010", a later paper that validates the method
thesis: Once ENSO, volcanoes and the sun are allowed for, global temperature rose steadily, at 0.014 to
  0.018 K a year.
analysis: temperature-trends
points:
  rate: The rate of warming
  adjustment: What the adjustment does
claims:
  - id: gistemp-least
    point: rate
    place: Abstract
    statement: The adjusted trend of GISTEMP is at least 0.014 K a year.
    published: "> 0.0115"
    computed: variants | variant=GISTEMP, estimator=gls | estimate
    figure: variants
    remark: The bound is ours. It is the paper's value, widened by 0.0025 because our records are newer versions.
  - id: gistemp-most
    point: rate
    place: Abstract
    statement: The adjusted trend of GISTEMP is at most 0.018 K a year.
    published: "< 0.0205"
    computed: variants | variant=GISTEMP, estimator=gls | estimate
    figure: variants
    remark: The bound is ours. It is the paper's value, widened by 0.0025 because our records are newer versions.
  - id: hadcrut-least
    point: rate
    place: Abstract
    statement: The adjusted trend of HadCRUT5 is at least 0.014 K a year.
    published: "> 0.0115"
    computed: variants | variant=HadCRUT5, estimator=gls | estimate
    figure: variants
    remark: The bound is ours. It is the paper's value, widened by 0.0025 because our records are newer versions.
  - id: hadcrut-most
    point: rate
    place: Abstract
    statement: The adjusted trend of HadCRUT5 is at most 0.018 K a year.
    published: "< 0.0205"
    computed: variants | variant=HadCRUT5, estimator=gls | estimate
    figure: variants
    remark: The bound is ours. It is the paper's value, widened by 0.0025 because our records are newer versions.
  - id: similar
    point: adjustment
    place: Abstract
    statement: The adjusted and the raw data warm at very similar rates.
    published: "< 0.0025"
    computed: statistics | distance between the trend and the trend alone
    figure: adjusted
    remark: The bound, in K a year, is our reading of the words.
  - id: less-noise
    point: adjustment
    place: Abstract
    statement: The adjusted trend has a smaller error than the raw one.
    published: "< 1"
    computed: statistics | standard error of the trend over that of the trend alone
    figure: adjusted
  - id: steady
    point: rate
    place: Abstract
    statement: The rate of warming is steady over the whole interval.
    published: "> 0.05"
    analysis: temperature-trends-steady
    computed: term-tests | term=change of trend | p
    figure: adjusted
    remark: We read this as no significant change of trend at any time. That is a failure to find one, and no proof that there is none.
