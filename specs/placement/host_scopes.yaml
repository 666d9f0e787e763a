# The innermost open scope decides where new tensors go. Several host devices show this without a GPU.
kind: placement
cases:
  - name: default_is_the_first_host_device
    machine: {cpus: 3}
    steps:
      - create: x
      - current: reported
    expect: {x: "cpu:0", reported: "cpu:0"}

  - name: scope_places_new_tensors
    each: {device: ["cpu:1", "cpu:2"]}
    machine: {cpus: 3}
    steps:
      - create: before
      - scope: $device
        steps: [{create: first}, {create: second}]
      - create: after
    expect: {before: "cpu:0", first: $device, second: $device, after: "cpu:0"}

  - name: every_factory_obeys_the_scope
    each: {factory: [ones, zeros, full, arange, linspace, eye, random, list, numpy]}
    machine: {cpus: 2}
    steps:
      - {create: before, using: $factory}
      - scope: "cpu:1"
        steps: [{create: inside, using: $factory}]
      - {create: after, using: $factory}
    expect: {before: "cpu:0", inside: "cpu:1", after: "cpu:0"}

  - name: every_shape_obeys_the_scope
    machine: {cpus: 2}
    steps:
      - scope: "cpu:1"
        steps:
          - {create: number, using: list, shape: []}
          - {create: empty, shape: [0, 3]}
          - {create: large, shape: [300, 300]}
    expect: {number: "cpu:1", empty: "cpu:1", large: "cpu:1"}

  - name: every_dtype_obeys_the_scope
    each: {dtype: [bool, uint8, int32, float16]}
    machine: {cpus: 2}
    steps:
      - scope: "cpu:1"
        steps: [{create: x, dtype: $dtype}]
    expect: {x: "cpu:1"}

  - name: inner_scope_wins_and_outer_returns
    machine: {cpus: 3}
    steps:
      - scope: "cpu:1"
        steps:
          - create: before
          - scope: "cpu:2"
            steps: [{create: inner}]
          - create: after
      - create: outside
    expect: {before: "cpu:1", inner: "cpu:2", after: "cpu:1", outside: "cpu:0"}

  - name: inner_scope_can_name_the_default
    machine: {cpus: 2}
    steps:
      - scope: "cpu:1"
        steps:
          - scope: "cpu:0"
            steps: [{create: inner}]
          - create: after
    expect: {inner: "cpu:0", after: "cpu:1"}

  - name: same_device_can_be_entered_twice
    machine: {cpus: 2}
    steps:
      - scope: "cpu:1"
        steps:
          - scope: "cpu:1"
            steps: [{create: inner}]
          - create: between
      - create: outside
    expect: {inner: "cpu:1", between: "cpu:1", outside: "cpu:0"}

  - name: deep_scopes_unwind_in_order
    machine: {cpus: 3}
    steps:
      - scope: "cpu:1"
        steps:
          - scope: "cpu:2"
            steps:
              - scope: "cpu:1"
                steps:
                  - scope: "cpu:0"
                    steps: [{create: fourth}]
                  - create: third
              - create: second
          - create: first
      - create: outside
    expect: {fourth: "cpu:0", third: "cpu:1", second: "cpu:2", first: "cpu:1", outside: "cpu:0"}

  - name: sibling_scopes_are_independent
    machine: {cpus: 3}
    steps:
      - {scope: "cpu:2", steps: [{create: first}]}
      - {scope: "cpu:1", steps: [{create: second}]}
      - {scope: "cpu:2", steps: [{create: third}]}
    expect: {first: "cpu:2", second: "cpu:1", third: "cpu:2"}

  - name: empty_scope_leaves_no_trace
    machine: {cpus: 2}
    steps:
      - scope: "cpu:1"
      - create: after
    expect: {after: "cpu:0"}

  - name: reported_device_is_where_tensors_go
    machine: {cpus: 3}
    steps:
      - scope: "cpu:1"
        steps:
          - {scope: "cpu:2", steps: [{current: inner}, {create: x}]}
          - current: outer
      - current: outside
    expect: {inner: "cpu:2", x: "cpu:2", outer: "cpu:1", outside: "cpu:0"}

  - name: named_device_beats_the_scope_and_leaves_it_alone
    machine: {cpus: 3}
    steps:
      - scope: "cpu:1"
        steps:
          - {create: named, device: "cpu:2"}
          - create: scoped
    expect: {named: "cpu:2", scoped: "cpu:1"}

  - name: bare_name_does_not_inherit_an_index
    machine: {cpus: 2}
    steps:
      - scope: "cpu:1"
        steps:
          - {scope: cpu, steps: [{create: x}]}
    expect: {x: "cpu:0"}

  - name: many_axes_and_one_element_obey_the_scope
    machine: {cpus: 2}
    steps:
      - scope: "cpu:1"
        steps: [{create: deep, shape: [2, 1, 2, 1, 2]}, {create: one, shape: [1]}]
    expect: {deep: "cpu:1", one: "cpu:1"}

  - name: wide_and_complex_dtypes_obey_the_scope
    each: {dtype: [int64, float64, bfloat16, complex64]}
    machine: {cpus: 2}
    steps:
      - scope: "cpu:1"
        steps: [{create: x, dtype: $dtype}]
    expect: {x: "cpu:1"}

  - name: every_factory_obeys_a_named_device
    each: {factory: [zeros, full, arange, linspace, eye, random, list, numpy]}
    machine: {cpus: 3}
    steps:
      - scope: "cpu:1"
        steps: [{create: x, using: $factory, device: "cpu:2"}]
    expect: {x: "cpu:2"}
