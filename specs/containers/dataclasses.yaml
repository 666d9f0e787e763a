# A dataclass comes back as a new instance. A field with init=False keeps its old value.
# A frozen one is a ValueError, and is never changed.
kind: containers
cases:
  - name: fields_are_moved
    machine: {gpus: 1}
    input: {$dataclass: {x: {$tensor: [1.0], dtype: float32}, label: cat}}
    apply: {to_device: "gpu:0"}
    expect: {$dataclass: {x: {$tensor: [1.0], dtype: float32, device: "gpu:0"}, label: cat}}
    same_object: false

  - name: fields_are_converted
    input: {$dataclass: {loss: {$tensor: 0.5, dtype: float32}, best: null, steps: {$tensor: [4], dtype: int32}}}
    apply: to_scalars
    expect: {$dataclass: {loss: 0.5, best: null, steps: 4}}
    same_object: false

  - name: containers_inside_are_entered_and_left_unchanged
    input: {$dataclass: {history: [{$tensor: 1, dtype: int32}], by_name: {a: {$tensor: 2, dtype: int32}}}}
    apply: to_scalars
    expect: {$dataclass: {history: [1], by_name: {a: 2}}}

  - name: dataclass_inside_a_dataclass_stays_one
    machine: {cpus: 2}
    input: [{$dataclass: {inner: {$dataclass: {x: {$tensor: [1], dtype: int32}}}}}]
    apply: {to_device: "cpu:1"}
    expect: [{$dataclass: {inner: {$dataclass: {x: {$tensor: [1], dtype: int32, device: "cpu:1"}}}}}]

  - name: field_without_init_is_not_moved
    input: {$dataclass: {x: {$tensor: [1], dtype: int32}, cache: {$tensor: [2], dtype: int32}}, no_init: [cache]}
    apply: {to_device: meta}
    expect: {$dataclass: {x: {$tensor: [1], dtype: int32, device: meta}, cache: {$tensor: [2], dtype: int32}}, no_init: [cache]}

  - name: field_without_init_is_not_converted
    input: {$dataclass: {cache: {$tensor: [1, 2], dtype: int32}, x: {$tensor: 3, dtype: int32}}, no_init: [cache]}
    apply: to_scalars
    expect: {$dataclass: {cache: {$tensor: [1, 2], dtype: int32}, x: 3}, no_init: [cache]}

  - name: frozen_is_refused
    each: {apply: [to_scalars, {to_device: meta}]}
    input: {$dataclass: {x: {$tensor: 1.0, dtype: float32}}, frozen: true}
    apply: $apply
    raises: {type: ValueError, match: frozen dataclass}

  - name: frozen_is_refused_even_without_a_tensor
    input: {config: [{$dataclass: {rate: 0.1}, frozen: true}]}
    apply: {to_device: cpu}
    raises: {type: ValueError, match: frozen dataclass}

  - name: frozen_without_fields_passes
    input: {$dataclass: {}, frozen: true}
    apply: to_scalars
    expect: {$dataclass: {}, frozen: true}

  - name: frozen_is_not_reached_through_a_field_without_init
    input: {$dataclass: {config: {$dataclass: {rate: 0.1}, frozen: true}}, no_init: [config]}
    apply: to_scalars
    expect: {$dataclass: {config: {$dataclass: {rate: 0.1}, frozen: true}}, no_init: [config]}
