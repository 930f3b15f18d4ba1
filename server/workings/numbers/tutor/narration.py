"""Telling a plan as pages: what to notice, what to try, what is left over, and how to make that."""

from collections import Counter
from collections.abc import Sequence

from workings.core.lesson import PageMarks, listed
from workings.numbers.expression import Expression, Step, Tile, each_step, printed
from workings.numbers.tutor.phrases import all_steps, last_step, miss, sum_of, why_divisible
from workings.numbers.tutor.plans import Plan, Split, Technique, without_noughts
from workings.numbers.tutor.sums import LAST_TABLE, tiles_in, tiles_left, whole

_STEPS_ON_A_PAGE = 2
_SPOKEN = {"+": "plus", "-": "minus", "*": "times", "/": "divided by"}


class Narrator:
    """Writes pages, and keeps track of the working that they have shown."""

    def __init__(self, tiles: Sequence[int]) -> None:
        self.pages: list[str] = []
        self.marks: list[PageMarks] = []
        self._tiles = tiles
        self._done: list[Expression] = []  # none is part of another
        self._working: list[Step] = []

    def say(self, text: str, *about: Expression, aim: int = 0, does: bool = False) -> None:
        """Add a page that lights the tiles of some sums, and if it `does` them, writes them in."""
        for expression in about if does else ():
            self._write_in(expression)
        lit = tiles_in(*about)
        spent = (Counter(tiles_in(*self._done)) - Counter(self._done_among(about))).elements()
        self.pages.append(text)
        faces = list(map(str, lit)), list(map(str, spent))
        self.marks.append(PageMarks(*faces, list(map(last_step, self._working)), aim))

    def start_again(self) -> None:
        """Wipe the working."""
        self._done, self._working = [], []

    def tell(self, plan: Plan) -> None:
        """A whole plan."""
        aim, pitch = whole(plan.sum), plan.pitch
        if plan.technique is Technique.BACKWARDS:
            return self._work_backwards(plan.sum)
        if plan.technique is Technique.ADDING or not isinstance(pitch, Step):
            self._add_up(plan)
        elif pitch.right.value == 1:
            self._use_up(pitch, aim)
        elif plan.split:
            self._table_product(plan.split.base, plan.split.multiplier, aim)
            return self.tell_split(plan, plan.split)
        elif plan.technique in (Technique.FACTORS, Technique.FACTORS_NEARBY, Technique.OVERSHOOT):
            return self._from_the_end(plan, pitch)
        elif isinstance(plan.gap, Tile) and plan.gap.value > max(pitch.left.value, LAST_TABLE):
            self._keep_back(plan, plan.gap)
            self._table_product(pitch.left, pitch.right, whole(pitch), pitch)
            return self._last_step(plan)
        else:
            self._table_product(pitch.left, pitch.right, aim, pitch)
        return self.tell_gap(plan)

    def tell_gap(self, plan: Plan) -> None:
        """The rest of a plan whose pitch has been made."""
        if plan.gap is None or not isinstance(plan.sum, Step):
            return
        if isinstance(plan.gap, Tile):
            text = f"You still have the {plan.gap.value} to close the gap: {last_step(plan.sum)}."
            self._write_in(plan.sum)
            self.say(text, plan.gap, aim=whole(plan.sum))
        else:
            self._make(plan.gap, opening=f"Make the gap of {plan.gap.value}")
            self._last_step(plan)

    def tell_split(self, plan: Plan, split: Split) -> None:
        """The rest of a split multiplication, once its plain product has been tried."""
        base, inside, bracket, multiplier = split
        times, aim = whole(multiplier), whole(plan.sum)
        away, worth = abs(aim - whole(base) * times), whole(inside) * times
        change = "add to" if bracket.sign == "+" else "take from"
        counts = "twice" if times == 2 else f"{times} times"
        question = (
            f"Which multiple of {times} would leave an easier gap than {away}?"
            if plan.gap
            else f"So how much would close the gap of {away}?"
        )
        rule = f"Whatever you {change} the {base.value} before multiplying counts {counts}."
        self.say(f"{rule} {question}", base, multiplier, aim=away)
        product = sum_of(whole(inside), "*", times)
        answer = (
            f"Try {product}, which leaves {abs(away - worth)} to find."
            if plan.gap
            else f"Just {inside.value}, since {product}."
        )
        written = printed(f"({base.value} {bracket.sign} {inside.value}) * {times}")
        self.say(f"{answer} Put {inside.value} inside the bracket: {written}.", inside, aim=away)
        self._make(inside, base, multiplier)
        assert isinstance(plan.pitch, Step)
        result = f", which is {miss(plan.pitch.value, aim)}" if plan.gap else ""
        text = f"Now multiply: {last_step(bracket)}, then {last_step(plan.pitch)}{result}."
        self.say(text, plan.pitch, aim=abs(aim - whole(plan.pitch)) or aim, does=True)
        self.tell_gap(plan)

    def _add_up(self, plan: Plan) -> None:
        aim, pitch = whole(plan.sum), plan.pitch
        if plan.gap is None:
            self.say(f"No working is needed: {aim} is one of the tiles.", pitch, aim=aim)
            return
        self.say(f"You can get near {aim} by adding, with no big multiplication.", aim=aim)
        start = all_steps(pitch) or f"the {pitch.value}"
        text = f"Begin with {start}, which is {miss(pitch.value, aim)}."
        self.say(text, pitch, aim=whole(plan.gap), does=True)

    def _use_up(self, pitch: Step, aim: int) -> None:
        """Multiply or divide by 1, as only a puzzle that needs every tile would."""
        value, big, sign, one = pitch
        verb = "multiply" if sign == "*" else "divide"
        self.say(
            f"{verb.rstrip('e').capitalize()}ing by 1 changes nothing, "
            f"so it uses up tiles that you don’t need. Aim for {value} and 1.",
            aim=int(value),
        )
        self._make(big, one)
        self._make(one, big)
        result = f", which is {miss(value, aim)}" if value != aim else ""
        self.say(f"Now {verb}: {last_step(pitch)}{result}.", pitch, aim=aim, does=True)

    def _table_product(
        self, big: Expression, small: Expression, aim: int, pitch: Step | None = None
    ) -> None:
        """Notice a product that is known by heart. It is written in only if it is the `pitch`."""
        high, low = whole(big), whole(small)
        product, away = high * low, abs(aim - high * low)
        if isinstance(big, Tile) and high > LAST_TABLE:
            self.say(_table_advice(high, low, aim), big, aim=aim)
        else:
            self.say(_product_advice(high, low, aim), aim=aim)
        result = f", which is {miss(product, aim)}" if away else ""
        lacking = [each.value for each in (big, small) if isinstance(each, Step)]
        text = f"{'Try' if away else 'There it is:'} {sum_of(high, '*', low)}{result}."
        if not lacking:
            if pitch:
                self._write_in(pitch)
            self.say(text, big, small, aim=away or aim)
            return
        at_hand = [each for each in (big, small) if isinstance(each, Tile)]
        wanted = f"{low} twice" if lacking == [low, low] else listed(lacking)
        self.say(f"{text} For that you need to make {wanted}.", *at_hand, aim=aim)
        self._make(big, small)
        self._make(small, big)
        if pitch:
            self._write_in(pitch)

    def _from_the_end(self, plan: Plan, pitch: Step) -> None:
        """Find a factor or a divisor, and make what that leaves."""
        value, big, sign, small = pitch
        if plan.gap is not None:
            self._keep_back(plan, plan.gap)
        if sign == "*":
            reason = why_divisible(int(value), whole(small))
            self.say(f"Look for a factor: {reason}.", *_if_tile(small), aim=int(value))
            also = f"and {small.value}" if isinstance(small, Step) else "from the other tiles"
            text = f"Since {sum_of(value, '/', small.value)}, you need {big.value} {also}."
        else:
            advice = f"Try going far past {value} and dividing back down, by {small.value}."
            self.say(advice, *_if_tile(small), aim=int(value))
            text = f"Since {sum_of(value, '*', small.value)}, that is the number to reach."
        self.say(text, *_if_tile(small), aim=whole(big))
        self._make(small, big)
        self._make(big, small)
        verb = "multiply" if sign == "*" else "divide"
        self.say(f"Now {verb}: {last_step(pitch)}.", pitch, aim=int(value), does=True)
        self._last_step(plan)

    def _keep_back(self, plan: Plan, gap: Expression) -> None:
        aim = whole(plan.sum)
        sign, verb = ("-", "add") if plan.pitch.value < aim else ("+", "take away")
        kept = (
            f"Make {gap.value} to {verb} at the end: {all_steps(gap)}. The"
            if isinstance(gap, Step)
            else f"Set aside the {gap.value} to {verb} at the end, and the"
        )
        self.say(
            f"Work backwards. {kept} target becomes {sum_of(aim, sign, gap.value)}.",
            gap,
            aim=whole(plan.pitch),
            does=True,
        )

    def _work_backwards(self, expression: Expression) -> None:
        if isinstance(expression, Step):
            _, left, sign, right = expression
            verb = {"+": "add", "-": "subtract", "*": "multiply", "/": "divide"}[sign]
            self.say(
                f"Work backwards. If the last step is to {verb}, "
                f"{left.value} and {right.value} would make {expression.value}.",
                aim=whole(expression),
            )
        for step in each_step(expression):
            opening = "Finish with" if step is expression else f"Make {step.value}:"
            self.say(f"{opening} {last_step(step)}.", step, does=True)

    def _make(self, goal: Expression, *reserved: Expression, opening: str = "") -> None:
        """Make a number on the way, from the tiles that are neither used nor `reserved`."""
        if not isinstance(goal, Step):
            return
        held = [each for each in reserved if isinstance(each, Tile) and not self._is_done(each)]
        spare = listed(tiles_left(self._tiles, *self._done, *held))
        aim, steps = whole(goal), list(each_step(goal))
        near = max(goal.left, goal.right, key=lambda each: each.value)
        if len(steps) <= _STEPS_ON_A_PAGE:
            text = f"{opening or f'Make {aim}'} from {spare}: {all_steps(goal)}."
            self.say(text, goal, aim=aim, does=True)
            return
        self.say(f"Treat {aim} as a new target, with {spare} to make it from.", aim=aim)
        if goal.sign in "+-" and isinstance(near, Step):
            text = f"Get near with {all_steps(near)}, which is {miss(near.value, aim)}."
            self.say(text, near, aim=aim, does=True)
            other = goal.right if near is goal.left else goal.left
            closing = ", then ".join(filter(None, (all_steps(other), last_step(goal))))
            self._write_in(goal)
            self.say(f"Close that gap: {closing}.", other, aim=aim)
        else:
            route = f"{goal.left.value} {_SPOKEN[goal.sign]} {goal.right.value}"
            self.say(f"Think of it as {route}: {all_steps(goal)}.", goal, aim=aim, does=True)

    def _last_step(self, plan: Plan) -> None:
        if plan.gap is not None and isinstance(plan.sum, Step):
            verb = "Add" if plan.sum.sign == "+" else "Take away"
            self._write_in(plan.sum)
            text = f"{verb} the {plan.gap.value}: {last_step(plan.sum)}."
            self.say(text, plan.gap, aim=whole(plan.sum))

    # Equal sums may use different tiles, as in (4 + 3) × (4 + 3), so these compare by identity.

    def _write_in(self, expression: Expression) -> None:
        if self._is_done(expression):
            return
        written = set(map(id, self._working))
        self._working += (step for step in each_step(expression) if id(step) not in written)
        self._done = [each for each in self._done if not _holds(expression, each)] + [expression]

    def _is_done(self, expression: Expression) -> bool:
        return any(_holds(each, expression) for each in self._done)

    def _done_among(self, expressions: Sequence[Expression]) -> list[int]:
        return tiles_in(*filter(self._is_done, expressions))


def _holds(expression: Expression, part: Expression) -> bool:
    return expression is part or any(
        step.left is part or step.right is part for step in each_step(expression)
    )


def _if_tile(expression: Expression) -> list[Expression]:
    return [expression] if isinstance(expression, Tile) else []


def _table_advice(table: int, times: int, aim: int) -> str:
    """How to arrive at table × times, without yet naming it."""
    below = aim // table
    if aim == table * times:
        return f"Is {aim} in the times table of a large tile? Run through the {table}s."
    if times not in (below, below + 1):
        side = "below" if table * times < aim else "above"
        return (
            f"A product needn’t land close, if the other tiles can make the gap. "
            f"Try the multiples of {table} {side} {aim}."
        )
    if below < 2 or aim % table == 0:
        return f"Get close with one multiplication. Which multiple of {table} is near {aim}?"
    return (
        f"Get close with one multiplication. In the {table} times table, "
        f"{aim} lies between {table * below} and {table * (below + 1)}."
    )


def _product_advice(high: int, low: int, aim: int) -> str:
    """The same, for a product that starts from no large tile."""
    lands = "makes" if high * low == aim else "comes near"
    if without_noughts(high) < high > LAST_TABLE:
        return f"Round numbers are easy to multiply. Which one, times {low}, {lands} {aim}?"
    return f"Start with a product that you know by heart. What, times {low}, {lands} {aim}?"
