"""What the manifest records of each forest: its events, its training and how well it does."""

from typing import Annotated, Literal

from pydantic import Field

from tmvapy.core.records import Record

#: A bare name, so that a manifest cannot point outside its folder.
FileName = Annotated[str, Field(pattern=r"^\w[\w.-]*$")]
PerPercent = Annotated[list[float], Field(min_length=100, max_length=100)]

#: What to say of a model whose bands have no ``importance``.
NO_IMPORTANCE = (
    "An earlier tmvapy trained this model, and measured no importance on held-out events. "
    "Run train again to add it: the forests are kept."
)


class Counts(Record):
    """Usable events of a band."""

    signal_train: int
    signal_test: int
    background_train: int = 0
    background_test: int = 0


class Cut(Record):
    """``zeta >= threshold``, and what it keeps of the held-out events.

    If the cut has a size or a multiplicity, only the events that pass those count.
    """

    requested: float
    threshold: float
    gamma_efficiency: float
    #: How far the efficiency on independent gammas may lie from the requested one (1 sigma).
    gamma_efficiency_error: float
    background_efficiency: float
    #: None where no background is left.
    q: float | None
    #: With a size or a multiplicity: the share of all gammas that passes both those and zeta.
    share_of_all_gammas: float | None = None


class Curve(Record):
    """Cuts for 1%, 2%, ... 100% of the gammas."""

    threshold: PerPercent
    gamma_efficiency: PerPercent
    background_efficiency: PerPercent


class SampleResult(Record):
    """How the forest does on the training or on the test sample."""

    auc: float
    #: The weighted fraction on the wrong side of the middle of the response's range.
    forest_error: float
    #: The same for each tree alone, with unboosted weights. None if the trees cannot be read.
    tree_errors: list[float] | None
    #: The fraction of each class in each bin of ``Performance.zeta_edges``.
    signal_zeta: list[float]
    background_zeta: list[float]


class Overtraining(Record):
    """Kolmogorov-Smirnov tests of zeta in the training sample against the test sample."""

    signal_distance: float
    signal_p_value: float
    background_distance: float
    background_p_value: float
    suspected: bool


class Distribution(Record):
    """The fraction of each class in each bin of one variable. The outer bins are open."""

    edges: list[float]
    fractions: dict[str, list[float]]


class Explanation(Record):
    """What explains a forest, kept so that it needs no events later."""

    #: Mean absolute SHAP values of the leading variables. None if the trees cannot be read.
    shap: dict[str, float] | None
    #: After each number of ``trees``: 1 - AUC, or the mean absolute error of a target.
    trees: list[int]
    train_loss: list[float]
    test_loss: list[float]
    #: Of the leading variables in training, and their correlations by class.
    inputs: dict[str, Distribution]
    correlations: dict[str, list[list[float]]]


class Importance(Record):
    """How much the loss on held-out events grows when one variable is shuffled among them."""

    #: Per variable, summing to 1. All are 0 if the response does not measurably follow the truth.
    shares: dict[str, float]
    #: The growth of 1 - AUC, or of a target's mean absolute error, summed over the variables.
    total_increase: float
    events: int
    shuffles: int

    @property
    def ranking(self) -> list[str]:
        """The variables, the most important first."""
        return sorted(self.shares, key=lambda variable: -self.shares[variable])


class Standardisation(Record):
    """The scale of a regression's response: target = centre + spread * response."""

    centre: Annotated[float, Field(allow_inf_nan=False)]
    spread: Annotated[float, Field(gt=0, allow_inf_nan=False)]


class Errors(Record):
    """Weighted statistics of estimate minus truth, in the target's unit."""

    median: float
    #: Half the distance between the quantiles of 15.87% and 84.13%.
    half_width: float
    mean_absolute: float
    mean: float
    deviation: float


class Accuracy(Record):
    """How a regression forest does."""

    key: str
    #: On the held-out events, with 0 as the estimate. For a residual, that is the baseline.
    before: Errors
    train: Errors
    test: Errors
    insight: Explanation
    #: As in Performance.
    importance: Importance | None = None
    effective_events: dict[str, float] = {}


class Performance(Record):
    #: A hash of the forest, the test events and the requested cuts.
    key: str
    #: A hash of which test events pass each cut's size and multiplicity.
    image_cuts_key: str = ""
    cuts: dict[str, Cut]
    curve: Curve
    zeta_edges: list[float]
    train: SampleResult
    test: SampleResult
    overtraining: Overtraining
    insight: Explanation
    #: None in a model from before it was measured. Its errors also ignore groups.
    importance: Importance | None = None
    #: By class: how many independent, unweighted events the held-out ones are worth at the cut.
    effective_events: dict[str, float] = {}


class TrainingRecord(Record):
    """A forest's weight file, and how it was trained."""

    #: A hash of the training events and settings. A rerun trains only where it differs.
    key: str
    weights: FileName
    sha256: str
    md5: str
    response_range: tuple[float, float] | None
    #: What the engine was given, and every option as the weight file states it.
    settings: dict[str, str]
    options: dict[str, str]
    #: By the thesis' definition: per variable, summing to 1. None for a method without trees.
    importance: dict[str, float] | None
    #: Per variable, its least and greatest value in training.
    input_ranges: list[tuple[float, float]]
    notes: list[str]
    versions: dict[str, str]
    seconds: float


class ForestRecord(Record):
    """One forest: that of a band, or of one target in a band."""

    index: int
    target: str = ""
    ranges: list[tuple[float, float]]
    status: Literal["trained", "skipped", "failed"]
    counts: Counts
    #: Why it was skipped or failed, and what was wrong with its inputs.
    notes: list[str] = []
    files: list[FileName] = []
    learner: TrainingRecord | None = None
    #: Of a classifier.
    performance: Performance | None = None
    #: Of a regression.
    standardisation: Standardisation | None = None
    accuracy: Accuracy | None = None

    @property
    def stem(self) -> str:
        """What the names of its files start with."""
        band = f"band{self.index:03d}"
        return f"{band}_{self.target}" if self.target else band

    @property
    def result(self) -> Performance | Accuracy | None:
        return self.performance or self.accuracy

    @property
    def importance(self) -> Importance | None:
        """The importance of the variables, as measured on held-out events."""
        return self.result.importance if self.result else None

    def effective_events(self, role: str) -> float:
        """What the held-out events of a class are worth. Their number, if that is not recorded."""
        recorded = self.result.effective_events if self.result else {}
        return recorded.get(role, float(getattr(self.counts, f"{role}_test")))
