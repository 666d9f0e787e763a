# After the warm-up, each sample reads the clock three times: before the call, after it, and after
# waiting for the GPUs. The CPU time is the second reading less the first. All times are in seconds.
kind: timing
cases:
  - name: times_a_function_on_one_gpu
    machine: {gpus: 1}
    clock: [2.4, 3.8, 3.8]
    gpu_elapsed_ms: 2500
    repeat:
      function: test_name_xxx
      args:
        - {$array: [[3, 1, 4], [1, 5, 9]], dtype: int32}
        - {$array: [[2, 7, 1], [8, 2, 8]], dtype: int32}
      n_repeat: 10
      n_warmup: 3
    expect:
      name: test_name_xxx
      calls: 13
      cpu_times: [1.4, 1.4, 1.4, 1.4, 1.4, 1.4, 1.4, 1.4, 1.4, 1.4]
      gpu_times: [[2.5, 2.5, 2.5, 2.5, 2.5, 2.5, 2.5, 2.5, 2.5, 2.5]]

  - name: cpu_time_leaves_out_the_wait
    machine: {gpus: 1}
    clock: [10, 11, 18]
    gpu_elapsed_ms: 8000
    repeat: {n_repeat: 2, n_warmup: 0}
    expect: {cpu_times: [1.0, 1.0], gpu_times: [[8.0, 8.0]]}

  - name: samples_stay_in_the_order_taken
    machine: {gpus: 1}
    clock: [0, 3, 3, 10, 11, 11, 20, 22, 22]
    gpu_elapsed_ms: [500, 2000, 1000]
    repeat: {n_repeat: 3, n_warmup: 1}
    expect: {cpu_times: [3.0, 1.0, 2.0], gpu_times: [[0.5, 2.0, 1.0]]}

  - name: warm_up_is_called_but_not_timed
    each: {warmups: [0, 1, 2, 7]}
    clock: [0, 1, 1, 2, 4, 4]
    repeat: {n_repeat: 2, n_warmup: $warmups, devices: []}
    expect: {cpu_times: [1.0, 2.0]}

  - name: one_sample_is_enough
    clock: [1, 1.5, 2]
    repeat: {n_repeat: 1, n_warmup: 0, devices: []}
    expect: {calls: 1, cpu_times: [0.5], gpu_times: []}

  - name: ten_warm_ups_by_default
    clock: [0, 1, 1]
    repeat: {n_repeat: 1, devices: []}
    expect: {calls: 11}

  - name: ten_thousand_samples_by_default
    repeat: {devices: []}
    expect: {calls: 10010}

  - name: negative_warm_up_is_none
    clock: [0, 1, 1]
    repeat: {n_repeat: 2, n_warmup: -3, devices: []}
    expect: {calls: 2}

  - name: booleans_count_as_integers
    clock: [0, 1, 1]
    repeat: {n_repeat: true, n_warmup: true, devices: []}
    expect: {calls: 2, cpu_times: [1.0]}

  - name: milliseconds_are_multiplied_not_divided
    machine: {gpus: 1}
    clock: [0, 1, 1]
    gpu_elapsed_ms: 9
    repeat: {n_repeat: 1, n_warmup: 0}
    expect: {gpu_times: [[0.009000000000000001]]}

  - name: zero_and_negative_times_pass_through
    machine: {gpus: 1}
    clock: [5, 5, 5, 5, 3, 3]
    gpu_elapsed_ms: [-250, 0]
    repeat: {n_repeat: 2, n_warmup: 0}
    expect: {cpu_times: [0.0, -2.0], gpu_times: [[-0.25, 0.0]]}

  - name: late_clock_keeps_double_precision
    clock: [16777216, 16777216.0009765625, 16777217]
    repeat: {n_repeat: 1, n_warmup: 0, devices: []}
    expect: {cpu_times: [0.0009765625]}

  - name: real_clock_gives_one_time_for_each_sample
    machine: {gpus: 1}
    repeat: {n_repeat: 5, n_warmup: 2}
    expect:
      calls: 7
      cpu_times: {$any: {dtype: float64, shape: [5], min: 0}}
      gpu_times: {$any: {dtype: float64, shape: [1, 5], min: 0}}

  - name: result_prints_with_its_gpus
    machine: {gpus: 1}
    clock: [0, 0.25, 1]
    gpu_elapsed_ms: 0.5
    repeat: {function: matmul, n_repeat: 1, n_warmup: 0}
    expect: {text: "matmul              :    CPU: 250000.000 us     GPU-0:   500.000 us"}

  - name: warm_up_is_not_cut_short
    each:
      n_warmup, calls: [[25, 26], [1500, 1501]]
      max_duration: [0, 100]
    clock: [0, 1, 1]
    repeat: {n_repeat: 1, n_warmup: $n_warmup, max_duration: $max_duration, devices: []}
    expect: {calls: $calls, cpu_times: [1.0]}
