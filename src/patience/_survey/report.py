"""A survey's summary in figures, for programs."""

from patience._survey.summary import Rate, Summary

PERCENTILES = (5, 25, 50, 75, 95)


def as_json(summary: Summary) -> dict[str, object]:
    fields = {**summary.subject._asdict(), "seconds": round(summary.seconds, 2)}
    if summary.game.par is None:
        by_rank = {rank: _rate(rate, summary) for rank, rate in summary.by_start_rank().items()}
        return {**fields, **_rate(summary.rate(), summary), "start_ranks": by_rank}
    scores = summary.scores()
    return {
        **fields,
        "deals": scores.deals,
        "mean": scores.mean,
        "interval": scores.interval,
        "deviation": scores.deviation,
        "percentiles": {percent: scores.percentile(percent) for percent in PERCENTILES},
        "par": summary.game.par,
        "at_par": scores.reaching(summary.game.par).won,
        "scores": scores.counts,
    }


def _rate(rate: Rate, summary: Summary) -> dict[str, object]:
    return {
        "deals": rate.deals,
        summary.success: rate.won,
        "lost": rate.lost,
        "unknown": rate.unknown,
        "rate": rate.bounds[0],
        "interval": rate.interval,
    }
