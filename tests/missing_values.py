"""What formulas give in a chain's arithmetic. Python and the C++ macros are both held to it."""

from math import nan as NAN

#: Per event, the column a and the list v.
EVENTS = [(2.0, [NAN, 4.0, 1.0]), (NAN, [NAN]), (0.0, [])]
#: Worked out by hand.
EXPECTED = {
    "1/a": [0.5, NAN, NAN],
    "log10(50*a)": [2, NAN, NAN],
    "sqrt(a - 1)": [1, NAN, NAN],
    "0*a": [0, NAN, 0],
    "a^0": [1, NAN, 1],
    "exp(1000*a)": [NAN, NAN, 1],
    "a > 1": [1, NAN, 0],
    "!a": [0, NAN, 1],
    "max(a, 1) + min(1, a) + sign(a)": [4, NAN, 2],
    "a > 1 || 1": [1, 1, 1],
    "a > 1 || 0": [1, NAN, 0],
    "0 && a": [0, 0, 0],
    "1 && a": [1, NAN, 0],
    "a ? 1/a : 7": [0.5, NAN, 7],
    "or(1/a, -1)": [0.5, -1, -1],
    "TMath::IsNaN(a) + 2*TMath::Finite(1/a)": [2, 1, 0],
    "Sum$(v)": [5, NAN, NAN],
    "Min$(v) + 10*Max$(v)": [41, NAN, NAN],
    "MaxIf$(v, v < 2)": [1, NAN, NAN],
    "MinIf$(or(v, -5), v > 0)": [1, NAN, NAN],
    "Sum$(or(v, 10))": [15, 10, NAN],
    "Length$(v)": [3, 1, 0],
    "1 + v[1]": [5, NAN, NAN],
    "1 + or(v[1], 0) + Alt$(v[0], 20)": [25, 21, 21],
}
