# Every call, warm-up or timed, gets the same arguments. The result is named after the function
# unless a name is given. An error in the function ends the run.
kind: timing
cases:
  - name: keyword_arguments_are_passed
    machine: {gpus: 1}
    clock: [0, 1, 1]
    gpu_elapsed_ms: 1
    repeat:
      function: nonzero
      kwargs: {a: {$array: [0.5, 0.0, 0.25, 0.75, 0.0], dtype: float64}}
      n_repeat: 1
      n_warmup: 1
    expect:
      calls: 2
      first_call: {args: [], kwargs: {a: {$array: [0.5, 0.0, 0.25, 0.75, 0.0], dtype: float64}}}
      last_call: {args: [], kwargs: {a: {$array: [0.5, 0.0, 0.25, 0.75, 0.0], dtype: float64}}}

  - name: positional_arguments_keep_their_order
    clock: [0, 1, 1]
    repeat: {args: [3, b, null], n_repeat: 1, n_warmup: 1, devices: []}
    expect:
      first_call: {args: [3, b, null], kwargs: {}}
      last_call: {args: [3, b, null], kwargs: {}}

  - name: both_kinds_of_argument_are_passed
    clock: [0, 1, 1]
    repeat: {args: [[1, 2]], kwargs: {axis: 0, keep: true}, n_repeat: 3, n_warmup: 2, devices: []}
    expect:
      first_call: {args: [[1, 2]], kwargs: {axis: 0, keep: true}}
      last_call: {args: [[1, 2]], kwargs: {axis: 0, keep: true}}

  - name: keywords_named_like_the_timers_own_reach_the_function
    clock: [0, 1, 1]
    repeat: {kwargs: {n_repeat: 9, name: other}, n_repeat: 1, n_warmup: 0, devices: []}
    expect: {name: work, calls: 1, last_call: {args: [], kwargs: {n_repeat: 9, name: other}}}

  - name: result_is_named_after_the_function
    each: {function: [softmax, <lambda>]}
    clock: [0, 1, 1]
    repeat: {function: $function, name: null, n_repeat: 1, devices: []}
    expect: {name: $function}

  - name: given_name_wins_even_if_empty
    each: {given: [forward pass, ""]}
    clock: [0, 1, 1]
    repeat: {function: softmax, name: $given, n_repeat: 1, devices: []}
    expect: {name: $given}

  - name: error_in_the_warm_up_ends_the_run
    clock: [0, 1, 1]
    repeat: {n_repeat: 2, n_warmup: 2, fails_on_call: 1, devices: []}
    raises: {type: RuntimeError, match: the timed function failed}

  - name: error_in_a_sample_gives_no_result
    each: {call: [3, 4]}
    machine: {gpus: 1}
    clock: [0, 1, 1]
    repeat: {n_repeat: 2, n_warmup: 2, fails_on_call: $call}
    raises: {type: RuntimeError, match: the timed function failed}

  - name: empty_and_false_arguments_are_passed
    each: {value: [null, false, 0, "", [], {}, {$tuple: []}]}
    clock: [0, 1, 1]
    repeat: {args: [$value], kwargs: {axis: $value}, n_repeat: 1, n_warmup: 1, devices: []}
    expect:
      first_call: {args: [$value], kwargs: {axis: $value}}
      last_call: {args: [$value], kwargs: {axis: $value}}

  - name: name_is_reported_as_written
    each: {name: [linalg.norm, " padded ", _Private, "conv/2d:0"]}
    clock: [0, 1, 1]
    repeat: {function: $name, n_repeat: 1, devices: []}
    expect: {name: $name}
