"""The requests about the site's copy of a browser's things.

They need its cookie, so they come by HTTP and not by the socket. http/things.py serves them.
"""

from contextlib import suppress
from dataclasses import dataclass
from math import ceil
from typing import Annotated, Literal, TypeAlias

from msgspec import Meta, Struct

from workings.core import limits
from workings.core.errors import InputError, UnavailableError
from workings.store.copies import codes, devices
from workings.store.copies.devices import Device, NoCopyError, UnlinkedError
from workings.store.copies.entries import EntryChange, OvertakenError, read_changes, save_changes
from workings.web.game import Nothing
from workings.web.quotas.rates import Rate
from workings.web.services import Services

_NEW_COPIES = Rate("new copies", limits.COPIES_A_WEEK, "a week")
_GROWTH = Rate("KB added to copies", limits.COPY_GROWTH_KB_A_WEEK, "a week")
_CODES = Rate("codes for other devices", limits.LINK_CODES_AN_HOUR)
_GUESSES = Rate("tries at a code", limits.LINK_GUESSES_AN_HOUR)

_Count: TypeAlias = Annotated[int, Meta(ge=0, lt=2**53)]
_Label: TypeAlias = Annotated[str, Meta(pattern=r"\A[A-Za-z ]{1,40}\Z")]


@dataclass
class Caller:
    """Who is asking. A request that sets `cookie` has it sent, and "" removes it."""

    services: Services
    address: str
    secret: str
    cookie: str | None = None

    def __post_init__(self) -> None:
        self.database, self.now = self.services.database, self.services.clock()

    def spend(self, rate: Rate, count: int = 1) -> None:
        self.services.rates.spend(self.address, rate, count)

    def device(self) -> Device:
        with self.database.briefly(writes=False) as connection:
            return devices.find_device(connection, self.secret, self.now)


class ThingsRequest(Struct, tag_field="kind", forbid_unknown_fields=True):
    """The body of a POST to /things."""

    def answer(self, caller: Caller) -> Struct:
        raise NotImplementedError


class ThingsRefusal(Struct):
    """The reply to any request about a copy, if it is refused."""

    problem: str
    code: Literal["no_copy", "unlinked", "busy", "unavailable", "refused"]
    unfit: tuple[str, ...] = ()  # the changes that there is no room for. The rest can be sent again


class Synced(Struct):
    copy: str
    version: int  # to give as `since` next time
    batch: int  # this device's last that was saved
    devices: int
    is_afresh: bool  # the copy isn't as the device remembers it, so `changes` start from nothing
    has_more: bool
    changes: list[EntryChange]


class CopyDevice(Struct):
    id: str
    label: str
    seen_at: float  # in seconds since 1970, to within a day
    is_this: bool


class CopyDetails(Struct):
    copy: str
    size: int  # in bytes
    devices: list[CopyDevice]


class LinkCode(Struct):
    code: str
    seconds: int  # for which it is good


class BeginCopy(ThingsRequest, tag="begin"):
    """Makes a copy and sets the cookie, unless the browser has one."""

    label: _Label  # such as "Safari on iPhone"

    def answer(self, caller: Caller) -> Nothing:
        try:
            caller.device()
        except (NoCopyError, UnlinkedError):
            caller.spend(_NEW_COPIES)
            caller.cookie = devices.begin_copy(caller.database, self.label, caller.now)
        return Nothing()


class Sync(ThingsRequest, tag="sync"):
    """Gives the changes since a version or, if there are none, saves the device's own."""

    copy: str = ""
    since: _Count = 0
    heard: _Count = 0  # the `batch` of the last reply
    batch: _Count = 0  # names these changes, and is more than `heard`
    changes: Annotated[tuple[EntryChange, ...], Meta(max_length=limits.MAX_SYNC_CHANGES)] = ()

    def answer(self, caller: Caller) -> Synced:
        device, since = caller.device(), self.since
        if self.changes and since == device.version and self._remembers(device):
            device, since = self._save(caller, device)
        with suppress(UnavailableError):  # a full disk must not stop a copy from being read
            if devices.renew_if_due(caller.database, device, caller.now):
                caller.cookie = caller.secret
        is_afresh = not self._remembers(device)
        page = read_changes(caller.database, device, 0 if is_afresh else since, caller.now)
        has_more = page.version < device.version
        return Synced(
            device.copy,
            page.version,
            device.batch,
            device.devices,
            is_afresh,
            has_more,
            page.changes,
        )

    def _remembers(self, device: Device) -> bool:
        """False for a new or erased browser, and after the site has gone back to a backup."""
        return (
            self.copy == device.copy and self.since <= device.version and self.heard <= device.batch
        )

    def _save(self, caller: Caller, device: Device) -> tuple[Device, int]:
        """How the copy now stands, and the version of it that the device has."""
        if self.batch <= self.heard:
            raise InputError("A batch’s number must be more than the last.")

        def charge(growth: int) -> None:
            caller.spend(_GROWTH, ceil(growth / 1024))

        try:
            saved = save_changes(
                caller.database, caller.secret, device, self.batch, self.changes, caller.now, charge
            )
        except OvertakenError:
            return caller.device(), self.since
        return saved, saved.version


class DescribeCopy(ThingsRequest, tag="describe"):
    """The copy's size and devices."""

    def answer(self, caller: Caller) -> CopyDetails:
        this = caller.device()
        with caller.database.briefly(writes=False) as connection:
            listed = devices.list_devices(connection, this.copy)
        return CopyDetails(
            this.copy, this.size, [CopyDevice(*each, each.id == this.id) for each in listed]
        )


class MakeCode(ThingsRequest, tag="code"):
    """A code for another device to join by."""

    def answer(self, caller: Caller) -> LinkCode:
        caller.spend(_CODES)
        code = codes.make_code(caller.database, caller.secret, caller.now)
        return LinkCode(code, 60 * limits.LINK_CODE_MINUTES)


class JoinCopy(ThingsRequest, tag="join"):
    """Leaves this device's copy, if it has one, for the code's."""

    code: Annotated[str, Meta(max_length=limits.MAX_TYPED_LENGTH)]
    label: _Label

    def answer(self, caller: Caller) -> Nothing:
        caller.spend(_GUESSES)
        caller.cookie = codes.use_code(
            caller.database, self.code, caller.secret, self.label, caller.now
        )
        return Nothing()


class UnlinkDevice(ThingsRequest, tag="unlink"):
    """Shuts a device out of the copy."""

    device: Annotated[str, Meta(pattern=r"\A[0-9a-f]{1,32}\Z")]

    def answer(self, caller: Caller) -> Nothing:
        devices.unlink_device(caller.database, caller.secret, self.device, caller.now)
        return Nothing()


class ForgetCopy(ThingsRequest, tag="forget"):
    """Deletes the copy, for every device, and removes the cookie."""

    def answer(self, caller: Caller) -> Nothing:
        with suppress(NoCopyError, UnlinkedError):  # it has gone already
            devices.forget_copy(caller.database, caller.secret, caller.now)
        caller.cookie = ""
        return Nothing()


AnyThingsRequest: TypeAlias = (
    BeginCopy | Sync | DescribeCopy | MakeCode | JoinCopy | UnlinkDevice | ForgetCopy
)
