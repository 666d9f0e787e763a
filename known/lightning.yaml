# Faults of Lightning 2.6.6.
version: 1
failures:
  - reason: "move_data_to_device([range(3)], 'cpu') raises TypeError: it rebuilds a range from a list"
    kind: raised
    cases:
      - containers/leaves::range_stays_a_range
