"""Holds every shipped spec against the schema on standard input: `tenspec schema | python tests/check_schema.py`."""

import json
import sys
from pathlib import Path

import yaml
from jsonschema import Draft7Validator
from jsonschema.exceptions import best_match

# A schema that let these through would prove nothing.
BAD_SPECS = [
    "{kind: fallbak, cases: [{name: a, program: return 1}]}",
    "{kind: fallback, cases: [{name: a, program: return 1, expcet: 1}]}",
    "{kind: fallback, cases: [{name: a}]}",
    "{kind: placement, cases: [{name: a, program: return 1}]}",
    "{kind: containers, cases: [{name: a, input: 1, apply: to_scalars, machine: {gpus: many}}]}",
]

schema = json.load(sys.stdin)
Draft7Validator.check_schema(schema)
validator = Draft7Validator(schema)

faults = [f"the schema accepts {text}" for text in BAD_SPECS if validator.is_valid(yaml.safe_load(text))]
paths = [*sorted(Path("specs").rglob("*.yaml")), Path("runner/cli/starter/example.yaml")]
for path in paths:
    # An editor sees a spec as JSON, in which every key is a string.
    spec = json.loads(json.dumps(yaml.safe_load(path.read_bytes())))
    if error := best_match(validator.iter_errors(spec)):
        faults.append(f"{path}: {error.json_path}: {error.message}")
print("\n".join(faults) or f"{len(paths)} specs match the schema")
sys.exit(bool(faults))
