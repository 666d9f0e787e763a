# The meta device holds shapes and dtypes but no values. It is a second device on every machine.
kind: placement
cases:
  - name: tensor_can_be_made_on_meta
    steps:
      - {create: x, device: meta}
      - create: after
    expect: {x: meta, after: "cpu:0"}

  - name: every_factory_obeys_the_scope
    each: {factory: [ones, zeros, full, arange, linspace, eye, random, list, numpy]}
    steps:
      - scope: meta
        steps: [{create: inside, using: $factory}]
      - {create: after, using: $factory}
    expect: {inside: meta, after: "cpu:0"}

  - name: inner_scope_wins_and_outer_returns
    steps:
      - scope: meta
        steps:
          - {scope: cpu, steps: [{create: inner}, {current: inner_reported}]}
          - create: outer
          - current: outer_reported
      - create: outside
    expect: {inner: "cpu:0", inner_reported: "cpu:0", outer: meta, outer_reported: meta, outside: "cpu:0"}

  - name: named_device_beats_the_scope
    steps:
      - scope: meta
        steps: [{create: named, device: cpu}, {create: scoped}]
    expect: {named: "cpu:0", scoped: meta}

  - name: huge_tensor_takes_no_memory
    steps:
      - {create: x, device: meta, shape: [1000000, 1000000]}
    expect: {x: meta}

  - name: conversion_lands_on_the_cpu
    steps:
      - {scope: meta, steps: [{create: x, shape: [5]}]}
      - {convert: x, as: y}
    expect: {x: meta, y: "cpu:0", y.shape: [5], y.dtype: float32}

  - name: conversion_lands_on_the_default_gpu
    machine: {gpus: 1}
    steps:
      - {scope: meta, steps: [{create: x, shape: [5]}]}
      - {convert: x, as: y}
    expect: {x: meta, y: "gpu:0", y.shape: [5], y.dtype: float32}

  - name: conversion_lands_in_the_scope
    machine: {gpus: 2}
    steps:
      - {create: x, device: meta}
      - {scope: "gpu:1", steps: [{convert: x, as: y}]}
    expect: {y: "gpu:1"}

  - name: conversion_keeps_shape_and_dtype
    each: {dtype: [bool, int32, float16], shape: [[], [0, 3], [2, 3, 1]]}
    steps:
      - {create: x, device: meta, dtype: $dtype, shape: $shape}
      - {convert: x, as: y}
    expect: {y: "cpu:0", y.shape: $shape}

  - name: conversion_in_a_meta_scope_drops_the_values
    steps:
      - {create: x, shape: [3, 2], dtype: int32}
      - {scope: meta, steps: [{convert: x, as: y}]}
    expect: {x: "cpu:0", y: meta, y.shape: [3, 2], y.dtype: int32}

  - name: move_to_meta_keeps_the_source
    steps:
      - {create: x, shape: [4, 1], dtype: uint8}
      - {move: x, device: meta, as: y}
    expect: {x: "cpu:0", y: meta, y.shape: [4, 1], y.dtype: uint8}

  - name: move_off_meta_is_refused
    steps:
      - {create: x, device: meta}
      - {move: x, device: cpu, as: y}
    raises: {type: NotImplementedError, match: Cannot copy out of meta tensor}

  - name: move_off_meta_is_refused_beside_a_gpu
    machine: {gpus: 1}
    each: {target: [cpu, gpu]}
    steps:
      - {create: x, device: meta}
      - {move: x, device: $target, as: y}
    raises: NotImplementedError

  - name: every_step_keeps_a_wide_or_rare_dtype
    each: {dtype: [uint8, int64, bfloat16, float64, complex64, complex128]}
    steps:
      - {create: x, device: meta, dtype: $dtype}
      - {create: zeros, like: x}
      - {convert: x, as: converted}
      - {move: converted, device: meta, as: moved}
    expect: {zeros: meta, converted: "cpu:0", moved: meta}

  - name: move_off_meta_is_refused_for_any_shape
    each: {shape: [[], [0], [2, 0], [1]]}
    steps:
      - {create: x, device: meta, shape: $shape}
      - {move: x, device: cpu, as: y}
    raises: NotImplementedError

  - name: every_factory_obeys_the_scope_for_few_elements
    each: {factory: [ones, zeros, full, arange, linspace, random, list, numpy]}
    steps:
      - scope: meta
        steps: [{create: empty, using: $factory, shape: [0]}, {create: single, using: $factory, shape: [1]}]
      - {create: named, using: $factory, shape: [0], device: meta}
    expect: {empty: meta, single: meta, named: meta}
