# Sampling stops once the samples, with their waits for the GPUs, total strictly more than
# max_duration. The sample that crosses the limit is kept.
kind: timing
cases:
  - name: stops_after_max_duration
    machine: {gpus: 1}
    clock: [1, 2, 2]
    gpu_elapsed_ms: 2500
    repeat: {function: test_name_xxx, n_warmup: 3, max_duration: 2.5}
    expect: {name: test_name_xxx, calls: 6, cpu_times: [1.0, 1.0, 1.0], gpu_times: [[2.5, 2.5, 2.5]]}

  - name: reaching_the_limit_is_not_passing_it
    each: {limit: [2, 2.0]}
    clock: [0, 1, 1]
    repeat: {n_warmup: 0, max_duration: $limit, devices: []}
    expect: {calls: 3}

  - name: limit_just_below_a_total_stops_there
    clock: [0, 1, 1]
    repeat: {n_warmup: 0, max_duration: 1.999, devices: []}
    expect: {calls: 2}

  - name: one_sample_is_always_taken
    each: {limit: [0, -1, 0.001]}
    clock: [0, 1, 1]
    repeat: {n_repeat: 5, n_warmup: 0, max_duration: $limit, devices: []}
    expect: {cpu_times: [1.0]}

  - name: n_repeat_still_ends_the_run
    each: {limit: [100, .inf, .nan]}
    clock: [0, 1, 1]
    repeat: {n_repeat: 4, n_warmup: 0, max_duration: $limit, devices: []}
    expect: {calls: 4}

  - name: no_limit_by_default
    clock: [0, 1.0e+9, 1.0e+9]
    repeat: {n_repeat: 3, n_warmup: 0, devices: []}
    expect: {calls: 3}

  - name: total_is_a_sum_of_floats
    clock: [0, 0.1, 0.1]   # 0.1 + 0.1 + 0.1 > 0.3
    repeat: {n_warmup: 0, max_duration: 0.3, devices: []}
    expect: {calls: 3}

  - name: waiting_for_the_gpu_counts
    machine: {gpus: 1}
    clock: [0, 1, 4]
    gpu_elapsed_ms: 1
    repeat: {n_warmup: 0, max_duration: 7}
    expect: {cpu_times: [1.0, 1.0]}

  - name: gpu_time_itself_does_not_count
    machine: {gpus: 1}
    clock: [0, 1, 1]
    gpu_elapsed_ms: 60000
    repeat: {n_warmup: 0, max_duration: 2.5}
    expect: {calls: 3}

  - name: gaps_between_samples_do_not_count
    clock: [0, 1, 1, 100, 101, 101, 200, 201, 201]
    repeat: {n_repeat: 9, n_warmup: 0, max_duration: 2.5, devices: []}
    expect: {calls: 3}

  - name: warm_up_is_never_cut_short
    clock: [0, 1, 1]
    repeat: {n_warmup: 20, max_duration: 0, devices: []}
    expect: {calls: 21}

  - name: uneven_samples_add_up
    clock: [0, 1, 1, 0, 4, 4, 0, 2, 2, 0, 8, 8]
    repeat: {n_warmup: 0, max_duration: 6, devices: []}
    expect: {cpu_times: [1.0, 4.0, 2.0]}

  - name: every_row_stops_together
    machine: {gpus: 2}
    clock: [0, 1, 1]
    gpu_elapsed_ms: {0: 500, 1: 250}
    repeat: {n_repeat: 9, n_warmup: 0, max_duration: 1.5, devices: [0, 1]}
    expect: {cpu_times: [1.0, 1.0], gpu_times: [[0.5, 0.5], [0.25, 0.25]]}

  - name: limit_keeps_the_default_counts
    each: {limit: [15000, .inf]}
    clock: [0, 1, 1]
    repeat: {max_duration: $limit, devices: []}
    expect: {calls: 10010}
