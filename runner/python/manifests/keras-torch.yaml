# Keras on PyTorch. Where GPUs are missing, torch's fake tensors stand in.
adapter: tenspec_worker.adapters.keras_torch:KerasTorch
install: "{python} -m pip install keras torch"
env: {KERAS_BACKEND: torch}
profile:
  wording: true
  rules:
    - name: silent-fallback
      reason: Keras leaves the visibility of GPUs to its backend, and warns of nothing
      when: [{needs: [installed_gpus]}, {needs: [warning]}]
      effect: skip
    - name: runs-on-current-device
      reason: an operation runs on the current device, wherever its operands are
      when: [{needs: [operand_elsewhere]}]
      effect: skip
    - name: one-cpu
      reason: torch has one CPU device, and ignores its index
      when: [{needs: [missing_cpu]}]
      effect: skip
    - name: narrow-tensors
      reason: Keras narrows 64-bit dtypes to 32 bits, and keeps wide unsigned ones as signed
      when: [{kinds: [placement], dtypes: [uint16, uint32, int64, uint64, float64, complex128]}]
      effect: skip
    - name: scopes-only
      reason: Keras places tensors by scope, and has no move to a named device
      when: [{needs: [explicit_move]}]
      effect: skip
