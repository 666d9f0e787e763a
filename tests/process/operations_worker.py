"""The smallest worker of single operations: a few of NumPy's elementwise functions."""

import base64
import json
import sys

import numpy as np

FUNCTIONS = {"add": np.add, "multiply": np.multiply, "negative": np.negative}
tensors = {}


def answer(request):
    match request:
        case {"hello": _}:
            return {"protocol": 1, "operands": "cast", "profile": {"name": "three-functions"}}
        case {"upload": {"array": {"dtype": "bfloat16"}}}:
            return {"unsupported": "lacks bfloat16"}
        case {"upload": {"tensor": number, "array": array}}:
            tensors[number] = np.frombuffer(base64.b64decode(array["$array"]), array["dtype"]).reshape(array["shape"])
        case {"apply": {"name": name, "parameters": parameters}} if name not in FUNCTIONS or parameters:
            return {"unsupported": f"lacks {name} with {list(parameters)}"}
        case {"apply": {"tensor": number, "name": name, "operands": operands}}:
            tensors[number] = FUNCTIONS[name](*(tensors[operand] for operand in operands))
        case {"download": {"tensor": number}}:
            array = tensors[number]
            data = base64.b64encode(array.tobytes()).decode()
            return {"returned": {"$array": data, "encoding": "base64", "dtype": array.dtype.name, "shape": array.shape}}
        case {"release": {"tensors": numbers}}:
            for number in numbers:
                tensors.pop(number, None)
    return {"returned": None}


for line in sys.stdin:
    request = json.loads(line)
    try:
        reply = answer(request)
    except (KeyError, ValueError) as error:
        reply = {"raised": {"classes": [type(error).__name__], "message": str(error)}}
    print(json.dumps({"id": request["id"], **reply}), flush=True)
