study: paleo-benchmarks
document: Wilson et al. (2016) and PAGES 2k Consortium (2019), later papers that validate the method
thesis: Large networks of proxies give these histories of northern summer and of global temperature.
analysis: paleo-ntrend
points:
  ntrend: N-TREND's curve
  pages2k: PAGES2k's curve
claims:
  - id: ntrend-years
    point: ntrend
    analysis: paleo-ntrend
    place: The published curve
    statement: The yearly values before 1901 correlate with ours.
    published: ">= 0.92"
    computed: statistics | correlation with the published curve
    figure: reconstruction
    remark: The bound is ours. The paper uses other methods, so this tests agreement and is no replication.
  - id: ntrend-decades
    point: ntrend
    analysis: paleo-ntrend
    place: The published curve
    statement: So do their 31-year means.
    published: ">= 0.95"
    computed: statistics | correlation of their 31-year means
    figure: reconstruction
    remark: The bound is ours. The paper uses other methods, so this tests agreement and is no replication.
  - id: pages2k-years
    point: pages2k
    analysis: paleo-pages2k
    place: The published curve
    statement: The yearly values before 1850 correlate with ours.
    published: ">= 0.80"
    computed: statistics | correlation with the published curve
    figure: reconstruction
    remark: The bound is ours. The paper uses other methods, so this tests agreement and is no replication.
  - id: pages2k-decades
    point: pages2k
    analysis: paleo-pages2k
    place: The published curve
    statement: So do their 31-year means.
    published: ">= 0.92"
    computed: statistics | correlation of their 31-year means
    figure: reconstruction
    remark: The bound is ours. The paper uses other methods, so this tests agreement and is no replication.
  - id: pages2k-cold-least
    point: pages2k
    analysis: paleo-pages2k
    place: The published curve
    statement: The years 1450-1850 were about 0.43 K colder than 1961-1990, and at least 0.35 K.
    published: "<= -0.35"
    computed: statistics | mean of 1450-1850
    figure: reconstruction
    remark: The bound is ours. The paper uses other methods, so this tests agreement and is no replication.
  - id: pages2k-cold-most
    point: pages2k
    analysis: paleo-pages2k
    place: The published curve
    statement: They were at most 0.55 K colder.
    published: ">= -0.55"
    computed: statistics | mean of 1450-1850
    figure: reconstruction
    remark: The bound is ours. The paper uses other methods, so this tests agreement and is no replication.
