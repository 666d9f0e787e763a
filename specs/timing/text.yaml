# A result is one line: the name padded to 20 code points, then the CPU and, if asked for, each GPU.
# Times are in microseconds with three decimals, in fields that grow as needed.
kind: timing
cases:
  - name: several_samples_with_a_gpu
    format:
      name: test_name_xxx
      times: [[5.4e-6, 7.1e-6, 6.0e-6, 5.4e-6, 4.2e-6], [6.4e-6, 4.3e-6, 8.9e-6, 9.6e-6, 3.8e-6]]
      devices: [0]
      show_gpu: true
    expect: "test_name_xxx       :    CPU:     5.620 us   +/-  0.943 (min:     4.200 / max:     7.100) us     \
      GPU-0:     6.600 us   +/-  2.344 (min:     3.800 / max:     9.600) us"

  - name: gpus_are_left_out_by_default
    format:
      name: test_name_xxx
      times: [[5.4e-6, 7.1e-6, 6.0e-6, 5.4e-6, 4.2e-6], [6.4e-6, 4.3e-6, 8.9e-6, 9.6e-6, 3.8e-6]]
      devices: [0]
    expect: "test_name_xxx       :    CPU:     5.620 us   +/-  0.943 (min:     4.200 / max:     7.100) us"

  - name: single_sample
    format: {name: test_name_xxx, times: [[5.4e-6], [6.4e-6]], devices: [0], show_gpu: true}
    expect: "test_name_xxx       :    CPU:     5.400 us     GPU-0:     6.400 us"

  - name: single_sample_without_the_gpu
    format: {name: test_name_xxx, times: [[5.4e-6], [6.4e-6]], devices: [0], show_gpu: false}
    expect: "test_name_xxx       :    CPU:     5.400 us"

  - name: several_gpus
    format: {name: test_name_xxx, times: [[5.4e-6], [6.4e-6], [7.0e-6], [8.1e-6]], devices: [0, 1, 2], show_gpu: true}
    expect: "test_name_xxx       :    CPU:     5.400 us     \
      GPU-0:     6.400 us     \
      GPU-1:     7.000 us     \
      GPU-2:     8.100 us"

  - name: label_is_the_id_in_the_order_given
    format: {name: f, times: [[1.0e-6], [2.0e-6], [3.0e-6]], devices: [12, 3], show_gpu: true}
    expect: "f                   :    CPU:     1.000 us     GPU-12:     2.000 us     GPU-3:     3.000 us"

  - name: no_gpus_to_show
    format: {name: f, times: [[1.0e-6]], show_gpu: true}
    expect: "f                   :    CPU:     1.000 us"

  - name: empty_name_is_padded
    format: {name: "", times: [[1.0e-6]]}
    expect: "                    :    CPU:     1.000 us"

  - name: name_of_twenty_gets_no_padding
    format: {name: exactly_twenty_chars, times: [[1.0e-6]]}
    expect: "exactly_twenty_chars:    CPU:     1.000 us"

  - name: long_name_is_never_cut
    format: {name: a_name_of_more_than_twenty_characters, times: [[1.0e-6]]}
    expect: "a_name_of_more_than_twenty_characters:    CPU:     1.000 us"

  - name: padding_counts_code_points
    format: {name: "größe_行列_🚀", times: [[1.0e-6]]}
    expect: "größe_行列_🚀          :    CPU:     1.000 us"

  - name: name_is_not_a_template
    format: {name: "{0} %s", times: [[1.0e-6]]}
    expect: "{0} %s              :    CPU:     1.000 us"

  - name: nine_columns_fill_the_field
    format: {name: f, times: [[0.099999999]]}
    expect: "f                   :    CPU: 99999.999 us"

  - name: wide_mean_never_touches_its_label
    format: {name: f, times: [[12.5], [3600.0]], devices: [0], show_gpu: true}
    expect: "f                   :    CPU: 12500000.000 us     GPU-0: 3600000000.000 us"

  - name: wide_statistics_grow_their_fields
    format: {name: f, times: [[1.0, 3.0]]}
    expect: "f                   :    CPU: 2000000.000 us   +/- 1000000.000 (min: 1000000.000 / max: 3000000.000) us"

  - name: unit_is_always_microseconds
    format: {name: f, times: [[2.0e-9]]}
    expect: "f                   :    CPU:     0.002 us"

  - name: result_needs_a_sample
    format: {name: f, times: [[]]}
    raises: AssertionError

  - name: result_needs_a_row_for_each_device
    each: {devices: [[], [0, 1]]}
    format: {name: f, times: [[1.0], [2.0]], devices: $devices}
    raises: AssertionError

  - name: name_is_printed_as_written
    each:
      name, heading:
        - [cupy.linalg.norm, "cupy.linalg.norm    "]
        - ["  two  spaces", "  two  spaces       "]
        - [<lambda>, "<lambda>            "]
        - ["Conv/2D:0", "Conv/2D:0           "]
        - [__call__, "__call__            "]
    format: {name: $name, times: [[1.0e-6]]}
    expect: "${heading}:    CPU:     1.000 us"

  - name: idle_gpu_is_still_shown
    format: {name: f, times: [[1.0e-6], [0.0], [2.0e-6]], devices: [0, 1], show_gpu: true}
    expect: "f                   :    CPU:     1.000 us     GPU-0:     0.000 us     GPU-1:     2.000 us"

  - name: gpu_row_is_printed_like_the_cpu_row
    each:
      samples, text:
        - [[0.0, 0.0], "    0.000 us   +/-  0.000 (min:     0.000 / max:     0.000) us"]
        - [[0.0, 2.0e-6], "    1.000 us   +/-  1.000 (min:     0.000 / max:     2.000) us"]
        - [[-1.0e-6, -3.0e-6], "   -2.000 us   +/-  1.000 (min:    -3.000 / max:    -1.000) us"]
        - [[1.0e-6, .nan], "      nan us   +/-    nan (min:       nan / max:       nan) us"]
    format: {name: f, times: [$samples, $samples], devices: [0], show_gpu: true}
    expect: "f                   :    CPU: ${text}     GPU-0: ${text}"
