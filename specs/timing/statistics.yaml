# Two or more samples also show their population deviation, minimum and maximum. Samples become
# microseconds first, and are then summed in NumPy's order.
kind: timing
cases:
  - name: deviation_divides_by_n
    format: {name: f, times: [[1.0e-6, 3.0e-6]]}
    expect: "f                   :    CPU:     2.000 us   +/-  1.000 (min:     1.000 / max:     3.000) us"

  - name: equal_samples_still_show_statistics
    format: {name: f, times: [[2.0e-6, 2.0e-6, 2.0e-6]]}
    expect: "f                   :    CPU:     2.000 us   +/-  0.000 (min:     2.000 / max:     2.000) us"

  - name: mean_is_not_the_median
    format: {name: f, times: [[1.0e-6, 1.0e-6, 1.0e-5]]}
    expect: "f                   :    CPU:     4.000 us   +/-  4.243 (min:     1.000 / max:    10.000) us"

  - name: extremes_can_be_anywhere
    format: {name: f, times: [[5.0e-6, 9.0e-6, 1.0e-6, 4.0e-6]]}
    expect: "f                   :    CPU:     4.750 us   +/-  2.861 (min:     1.000 / max:     9.000) us"

  - name: each_row_has_its_own_statistics
    format: {name: f, times: [[1.0e-6, 2.0e-6], [4.0e-5, 1.0e-5]], devices: [0], show_gpu: true}
    expect: "f                   :    CPU:     1.500 us   +/-  0.500 (min:     1.000 / max:     2.000) us     \
      GPU-0:    25.000 us   +/- 15.000 (min:    10.000 / max:    40.000) us"

  - name: zero_is_printed_in_full
    format: {name: f, times: [[0.0, 0.0]]}
    expect: "f                   :    CPU:     0.000 us   +/-  0.000 (min:     0.000 / max:     0.000) us"

  - name: last_digit_is_rounded_not_cut
    format: {name: f, times: [[1.9996e-6]]}
    expect: "f                   :    CPU:     2.000 us"

  - name: exact_tie_goes_to_even
    # 0.0625 and 0.1875 microseconds are exact in binary.
    format: {name: f, times: [[6.25e-8], [1.875e-7]], devices: [0], show_gpu: true}
    expect: "f                   :    CPU:     0.062 us     GPU-0:     0.188 us"

  - name: negative_times_keep_their_sign
    format: {name: f, times: [[-1.0e-6, -3.0e-6]]}
    expect: "f                   :    CPU:    -2.000 us   +/-  1.000 (min:    -3.000 / max:    -1.000) us"

  - name: tiny_negative_is_minus_zero
    format: {name: f, times: [[-1.0e-12]]}
    expect: "f                   :    CPU:    -0.000 us"

  - name: nan_reaches_every_statistic
    format: {name: f, times: [[1.0e-6, .nan, 2.0e-6]]}
    expect: "f                   :    CPU:       nan us   +/-    nan (min:       nan / max:       nan) us"

  - name: infinity_has_no_deviation
    format: {name: f, times: [[1.0e-6, .inf]]}
    expect: "f                   :    CPU:       inf us   +/-    nan (min:     1.000 / max:       inf) us"

  - name: deviation_survives_a_large_mean
    # The mean of squares less the squared mean would cancel.
    format: {name: f, times: [[1000.000001, 1000.000003]]}
    expect: "f                   :    CPU: 1000000002.000 us   +/-  1.000 (min: 1000000001.000 / max: 1000000003.000) us"

  - name: samples_are_scaled_before_they_are_averaged
    format: {name: f, times: [[3.66e-7, 4.17e-7]]}
    expect: "f                   :    CPU:     0.392 us   +/-  0.025 (min:     0.366 / max:     0.417) us"

  - name: samples_are_summed_pairwise
    # Summing from left to right changes the last digit of the mean.
    format: {name: f, times: [[6.66e-7, 5.55e-7, 1.0e-8, 9.62e-7, 9.03e-7, 3.91e-7, 7.03e-7, 2.22e-7]]}
    expect: "f                   :    CPU:     0.551 us   +/-  0.307 (min:     0.010 / max:     0.962) us"
