# Lightning's container functions. Where devices are missing, CPU tensors that claim them stand in.
adapter: tenspec_worker.adapters.lightning:Lightning
install: "{python} -m pip install lightning numpy ml_dtypes"
profile:
  wording: true
  rules:
    - name: no-text
      reason: torch has no text tensors
      when: [{dtypes: [S1]}]
      effect: unsupported
    - name: silent-fallback
      reason: Lightning leaves the visibility of GPUs to torch, and warns of nothing
      when: [{needs: [installed_gpus]}, {needs: [warning]}]
      effect: skip
