"""By ending, how other libraries write a DataFrame in each format of tables."""

import pandas as pd
from astropy.table import Table
from toys import write_tree

WRITERS = {
    "root": lambda frame, path: write_tree(path, frame),
    "parquet": pd.DataFrame.to_parquet,
    "csv.gz": pd.DataFrame.to_csv,
    "h5": lambda frame, path: Table.from_pandas(frame).write(path, path="events"),
    "fits": lambda frame, path: Table.from_pandas(frame).write(path),
    "fits.gz": lambda frame, path: Table.from_pandas(frame).write(path),
}
