"""The rules of play. Given a move and the time, the game changes or the move is refused.

The referee reads no clock. Whoever keeps the game calls `keep_time` when `next_due` says.
"""

from contextlib import suppress
from dataclasses import dataclass
from random import Random

from workings.core.errors import InputError
from workings.countdown import drawing, moves
from workings.countdown.coach.hints import hints_for
from workings.countdown.computer import computer_answer, computer_buzz
from workings.countdown.marking import find_best, method_answer, number_answer, word_answer
from workings.countdown.match import (
    Answer,
    Kind,
    Match,
    Phase,
    Player,
    PlayerId,
    Round,
    Selection,
    Setup,
)
from workings.countdown.running_order import first_round, following_round
from workings.countdown.scoring import worth

PICK_SECONDS = 20
BUZZERS_READY_SECONDS = 4
LEAD_SECONDS = 2  # between the last tile and the clock
METHOD_SECONDS = 60
HOST_SECONDS = 60  # after which anyone may go on from a marked round
BUZZ_SECONDS = 12  # a thumb is slower than a voice
GRACE_SECONDS = 0.75  # for an answer that is on its way as time runs out

_ANSWERING = ("thinking", "method", "buzzed")


def new_match(
    setup: Setup, players: list[Player], now: float, random: Random, shared: bool
) -> Match:
    """A game at its first pick."""
    match = Match(setup, players, [first_round(setup, players)], shared)
    Referee(match, now, random).open_round()
    return match


def next_due(match: Match) -> float | None:
    """When something next happens without anyone moving."""
    round_ = match.round
    if match.over or round_.deadline is None or round_.phase == "marked":
        return None
    if round_.phase == "thinking" and round_.computer_buzzes_at is not None:
        return round_.deadline - round_.computer_buzzes_at
    return round_.deadline + (GRACE_SECONDS if round_.phase in _ANSWERING else 0)


@dataclass
class Referee:
    """Changes a match, at one moment."""

    match: Match
    now: float
    random: Random

    @property
    def _round(self) -> Round:
        return self.match.round

    def keep_time(self) -> None:
        """Do what has fallen due. The next phase gets its whole time, however late this is."""
        due = next_due(self.match)
        if due is not None and due <= self.now:
            self._end_phase()

    def play(self, player: PlayerId, move: moves.Move) -> None:
        """Make a move, or refuse it and change nothing. The caller knows who may be the host."""
        if self.match.over:
            raise InputError("The game is over.")
        match move:
            case moves.Allow():
                self._allow(move)
            case moves.Next():
                self._go_on()
            case moves.Finish():
                self.match.over = True
            case moves.Letter() | moves.Tiles() | moves.Draw():
                self._pick(player, move)
            case _:
                self._answer(player, move)
                self._end_phase_if_all_done()

    def open_round(self) -> None:
        """Wait for the picker, unless that is the computer or someone who is absent."""
        if self._round.selection.kind == "conundrum":
            self._enter("picking", BUZZERS_READY_SECONDS)
        elif any(each.id == self._round.picker for each in self.match.awaited):
            self._enter("picking", PICK_SECONDS if self.match.shared else None)
        else:
            self._end_phase()

    def start_clock(self, selection: Selection) -> None:
        """Put up a whole selection. The computer thinks now, and keeps its answer to itself."""
        round_, seconds = self._round, self.match.setup.seconds
        round_.best, round_.selection = find_best(selection), selection
        is_conundrum = selection.kind == "conundrum"
        self._enter("thinking", seconds + LEAD_SECONDS * (not is_conundrum) if seconds else None)
        for player in self.match.playing:
            if player.strength and not is_conundrum:
                round_.answers[player.id] = computer_answer(selection, player.strength, self.random)
            elif player.strength and (share := computer_buzz(player.strength, self.random)):
                round_.computer_buzzes_at = seconds * (1 - share)

    def seat(self, player: Player) -> None:
        """A latecomer starts from nothing. Leaving and coming back earns no second guess."""
        phase, is_conundrum = self._round.phase, self._round.selection.kind == "conundrum"
        is_in_time = phase == "picking" or (phase == "thinking" and not is_conundrum)
        player.first_round = len(self.match.rounds) + (not is_in_time)
        if not self.match.over:
            self.match.players.append(player)

    def unseat(self, leaver: PlayerId) -> None:
        """Go on without someone. Their earlier answers stay, so that no score changes."""
        match, round_ = self.match, self._round
        if match.over:
            return
        if round_.phase != "marked":
            round_.answers.pop(leaver, None)
        for player in match.players:
            player.has_left |= player.id == leaver
        if not any(leaver in each.answers for each in match.rounds):
            match.players = [player for player in match.players if player.id != leaver]
        if leaver == (round_.picker if round_.phase == "picking" else round_.buzzer):
            self._end_phase()
        self._end_phase_if_all_done()

    def _pick(self, player: PlayerId, move: moves.Pick) -> None:
        if self._round.phase != "picking" or player != self._round.picker:
            raise InputError("It isn’t your pick.")
        match move:
            case moves.Draw():
                self._end_phase()
            case moves.Tiles():
                self._expect("numbers")
                self.start_clock(drawing.draw_numbers(move.large, self.random))
            case moves.Letter():
                self._expect("letters")
                letters, gone = (
                    self._round.selection.letters,
                    drawing.letters_gone(self.match.rounds),
                )
                self._round.selection = drawing.draw_letter(letters, move.pile, gone, self.random)
                if drawing.piles_open(self._round.selection.letters):
                    self.open_round()  # each call gets its own time
                else:
                    self.start_clock(self._round.selection)

    def _answer(self, player: PlayerId, move: moves.Move) -> None:
        round_, selection = self._round, self._round.selection
        given = round_.answers.get(player, Answer())
        self._check_may_answer(player, given)
        match move, round_.phase:
            case moves.Done(), "method":
                return  # it crossed with the end of the clock, and must not cost them their method
            case (moves.Done(), _) | (moves.Concede(), "method"):
                given.done = True
                round_.answers[player] = given
            case moves.Hint(), _:
                self._hint()
            case moves.Buzz(), "thinking":
                self._expect("conundrum")
                round_.buzzer = player
                round_.clock_left = round_.deadline and max(round_.deadline - self.now, 0)
                self._enter("buzzed", BUZZ_SECONDS if self.match.setup.seconds else None)
                return
            case moves.Word(word=word), "buzzed" if round_.buzzer == player:
                round_.answers[player] = word_answer(word, selection)
                round_.answers[player].done = True
            case moves.Word(word=word), "thinking" if selection.kind == "letters":
                round_.answers[player] = word_answer(word, selection)
            case moves.Last(word=word), "thinking" if selection.kind == "letters":
                choices = [given] * bool(given.word) + [word_answer(word, selection)]
                round_.answers[player] = max(choices, key=lambda each: worth(each, selection))
                round_.answers[player].done = True
            case moves.Number(number=number, method=method), "thinking":
                self._expect("numbers")
                round_.answers[player] = number_answer(number, selection)
                with suppress(InputError):  # it can still be given afterwards
                    round_.answers[player] = method_answer(method, selection, number)
            case moves.Method(method=method), "method":
                round_.answers[player] = method_answer(method, selection, given.number)
                round_.answers[player].done = True
            case _:
                raise InputError(_why_not(move, round_))
        if round_.buzzer == player:
            self._end_buzz()

    def _check_may_answer(self, player: PlayerId, given: Answer) -> None:
        if all(each.id != player for each in self.match.playing):
            if self._round.contenders:
                raise InputError("Only those who are tied play this conundrum.")
            raise InputError("You play from the next round.")
        if self._round.phase not in _ANSWERING:
            too_soon = self._round.phase == "picking"
            raise InputError("The clock hasn’t started." if too_soon else "Too late: time is up.")
        if given.done:
            raise InputError("You have finished this round.")

    def _expect(self, kind: Kind) -> None:
        if self._round.selection.kind != kind:
            raise InputError(f"This isn’t a {kind} round.")

    def _hint(self) -> None:
        if self.match.shared or self.match.daily:
            raise InputError("There are no hints in this game.")
        self._round.hints = min(self._round.hints + 1, len(hints_for(self._round.selection)))

    def _allow(self, move: moves.Allow) -> None:
        answer = self._round.answers.get(move.player, Answer())
        if self.match.daily:
            raise InputError("Everyone plays the daily puzzles by the same list.")
        if self._round.phase != "marked" or answer.standing not in ("unlisted", "allowed"):
            raise InputError("There is no word to allow.")
        answer.standing = "allowed" if move.allowed else "unlisted"

    def _go_on(self) -> None:
        if self._round.phase != "marked":
            raise InputError("This round isn’t over yet.")
        if round_ := following_round(self.match):
            self.match.rounds.append(round_)
            self.open_round()
        else:
            self.match.over = True

    def _end_phase_if_all_done(self) -> None:
        answers = self._round.answers
        all_done = all(answers.get(each.id, Answer()).done for each in self.match.awaited)
        if all_done and self._round.phase in ("thinking", "method"):
            self._end_phase()

    def _end_phase(self) -> None:
        round_ = self._round
        match round_.phase, round_.selection.kind:
            case "picking", _:
                self.start_clock(self._draw_the_rest())
            case "thinking", "numbers":
                self._call_for_methods()
            case "thinking", "conundrum":
                self._let_computer_buzz()
                self._mark()
            case "buzzed", _:
                self._end_buzz()
            case _:
                self._mark()

    def _draw_the_rest(self) -> Selection:
        selection = self._round.selection
        if selection.kind == "letters":
            gone = drawing.letters_gone(self.match.rounds)
            return drawing.draw_letters(selection.letters, gone, self.random)
        if selection.kind == "numbers":
            return drawing.draw_numbers(None, self.random)
        return drawing.draw_conundrum(self.random)

    def _call_for_methods(self) -> None:
        for player in self.match.playing:
            answer = self._round.answers.setdefault(player.id, Answer())
            answer.done = answer.stands or not answer.number
        self._enter("method", METHOD_SECONDS if self.match.setup.seconds else None)
        self._end_phase_if_all_done()

    def _let_computer_buzz(self) -> None:
        round_ = self._round
        for player in self.match.playing:
            if player.strength and round_.computer_buzzes_at is not None and round_.best.words:
                round_.answers[player.id] = word_answer(round_.best.words[0][0], round_.selection)

    def _end_buzz(self) -> None:
        """A right answer ends the round. Otherwise that player is out, and the clock runs on."""
        round_, buzzer = self._round, self._round.buzzer
        round_.buzzer = None
        for player in self.match.playing:
            if player.id == buzzer:
                round_.answers.setdefault(player.id, Answer(done=True))
        if any(answer.stands for answer in round_.answers.values()):
            self._mark()
        else:
            self._enter("thinking", round_.clock_left)
            self._end_phase_if_all_done()

    def _mark(self) -> None:
        self._enter("marked", HOST_SECONDS if self.match.shared else None)

    def _enter(self, phase: Phase, seconds: float | None = None) -> None:
        self._round.phase = phase
        self._round.deadline = None if seconds is None else self.now + seconds


def _why_not(move: moves.Move, round_: Round) -> str:
    if round_.phase == "buzzed":
        return "Someone has buzzed first."
    if round_.phase == "method":
        return "Time is up, so only a method can be given now."
    if isinstance(move, moves.Word) and round_.selection.kind == "conundrum":
        return "Buzz first, and then answer."
    return "That can’t be done in this part of the round."
