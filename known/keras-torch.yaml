# Faults of Keras 3.16.0 on torch 2.16.0.
version: 1
failures:
  - reason: "torch.device('cuda:256') is cuda:0: the index silently wraps in a byte"
    kind: not_refused
    cases:
      - placement/names::gpu_index_must_be_in_range[gpu:256]
