"""The teacher's console: the invitation, the door, the pupils and the results."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from tutor.drawing.html import link, message, paragraph
from tutor.drawing.markup import NOTHING, Markup, html, join
from tutor.engine.words import count, sentence

CUT_OFF = message(
    "The room's server does not answer.",
    "Everything so far is saved, and the pupils' pages are waiting for it.",
    tone="warn",
)
UNREADABLE = message("This cannot be shown.", "What is stored is under Results.", tone="warn")
STILL_BUSY = message("Pupils are still at work.", "Close the room for them too?", tone="warn")
_WHAT_TO_TRY = html(
    "<details><summary>What to try</summary><ol>"
    "<li>Put the pupils' devices on the same Wi-Fi as this computer, with mobile data and any "
    "VPN off.</li>"
    "<li>If this computer asked whether Python may accept connections, answer Allow. Otherwise "
    "allow Python in its firewall, and on Windows mark the network as private.</li>"
    "<li>A school's or a guest Wi-Fi may keep devices apart. Then put everybody on a hotspot or "
    "a spare router, which needs no internet, or ask for a school server.</li></ol></details>"
)


class Invitation(NamedTuple):
    code: str
    addresses: Sequence[str]  # with the code; the likeliest first
    bare: str
    is_open: bool  # to other devices
    reached: bool
    hub: bool
    joined: int
    simulated: int
    waiting: int  # to be let in


class Claim(NamedTuple):
    key: str
    name: str
    holder_online: bool


class Listed(NamedTuple):
    id: int
    name: str
    online: bool
    picked: bool


class Done(NamedTuple):
    number: int
    kind: str
    title: str
    running: bool
    records: Sequence[str] | None  # None until they are asked for


def welcome(*, starting: bool) -> Markup:
    text = (
        "Pupils join from any phone, tablet or Chromebook, with no install, account or internet. "
        "They vote on your slides, work at their own pace, or play each other."
    )
    return html('<p role="status">{}</p>', "Opening the room…" if starting else text)


def invitation(room: Invitation) -> Markup:
    if not room.is_open:
        lead = "Nobody can join yet." if room.hub else "Only this computer can reach the room."
    elif room.addresses:
        lead = "Scan, or open the address and type the code."
    else:
        lead = "This computer is on no network. Join the pupils' Wi-Fi, and an address appears."
    shown = room.addresses[: room.is_open or not room.hub]
    address = join(html('<a href="{0}" target="_blank">{0}</a>', each) for each in shown)
    return html(
        '{}<div><p>{}</p><p translate="no"><b class="ct-code">{}</b> {}</p>'
        '<p role="status">{}</p>{}</div>',
        _qr(room),
        lead,
        room.code,
        address,
        _joined(room),
        _reach(room) if room.is_open else NOTHING,
    )


def poster(room: Invitation, title: str) -> Markup:
    """For the projector. It names nobody."""
    steps = html("<p>Scan, or open</p><b>{}</b><p>and type the code</p>", room.bare)
    if not (room.is_open and room.addresses):
        steps = html("<p>Devices cannot reach this room yet.</p>")
    return html(
        '{}<div><h2>{}</h2><div translate="no">{}<b class="ct-code">{}</b></div><p>{}</p></div>',
        *(_qr(room), title, steps, room.code, _joined(room)),
    )


def _joined(room: Invitation) -> str:
    real = f"{room.joined or 'Nobody'} {'have' if room.joined > 1 else 'has'} joined"
    simulated = f"{room.simulated} {'are' if room.simulated > 1 else 'is'} simulated"
    return " · ".join(
        filter(None, [real, simulated * bool(room.simulated), at_the_door(room.waiting)])
    )


def _reach(room: Invitation) -> Markup:
    others = join(html(' Also at <span translate="no">{}</span>.', a) for a in room.addresses[1:])
    said = "Other devices have reached it." if room.reached else "No device has reached it yet."
    advice = NOTHING if room.reached or room.hub else _WHAT_TO_TRY
    shut = link("Shut it to them again", "shut")
    return html('<div class="ct-small">{}{} {}{}</div>', said, others, shut, advice)


def _qr(room: Invitation) -> Markup:
    return qr_code(room.addresses[0]) if room.is_open and room.addresses else NOTHING


@lru_cache(8)
def qr_code(address: str) -> Markup:
    import segno

    picture = segno.make_qr(address, error="m").svg_data_uri(border=2, light="#fff", omitsize=True)
    return html('<img class="ct-qr" alt="QR code for {}" src="{}">', address, picture)


def damage(aside: str | None, *, lost_activity: bool) -> Markup:
    """`aside` is None unless the rooms' file was damaged, and then where it was put, if at all."""
    kept = f" All that could be read was kept, and the file is now {aside}." * bool(aside)
    said = [f"The rooms' file was damaged.{kept}"] * (aside is not None)
    said += ["The activity could not be read, and has ended. See Results."] * lost_activity
    return message("", " ".join(said), tone="warn") if said else NOTHING


def at_the_door(waiting: int) -> str:
    return f"{waiting} {'are' if waiting > 1 else 'is'} waiting to be let in" * bool(waiting)


def alerts(trouble: str, claims: Sequence[Claim], *, named: bool) -> Markup:
    parts = [message("The room has stopped.", sentence(trouble), tone="warn")] if trouble else []
    if claims:
        away = sum(not claim.holder_online for claim in claims)
        everybody = link("Let them all back in", "readmit") if away > 1 else NOTHING
        who = html('<ul class="ct-claims">{}</ul>', join(map(_claim, claims)))
        ways = join([everybody, who if named else link("Show who", "who")], " ")
        parts.append(message(f"{at_the_door(len(claims))}, under a name that is taken.", ways))
    return join(html('<div role="status">{}</div>', part) for part in parts)


def _claim(claim: Claim) -> Markup:
    return html(
        '<li><b translate="no"><bdi>{}</bdi></b>{} {} {}</li>',
        claim.name,
        " (still online on another device)" * claim.holder_online,
        link("Let in", f"admit:{claim.key}"),
        link("Refuse", f"refuse:{claim.key}"),
    )


def class_list(reading: str, names: Sequence[str], remarks: Sequence[str]) -> Markup:
    """How an uploaded list was understood."""
    lines = [html('<p translate="no">{}</p>', "; ".join(names)), *map(paragraph, remarks)]
    return message(reading, join(lines), tone="warn" if remarks else "good")


def pupil_list(pupils: Sequence[Listed], on_the_list: int) -> Markup:
    chips = join(
        html(
            '<button type="button" class="ct-chip" aria-pressed="{}" data-click="pick:{}">'
            '<bdi translate="no">{}</bdi>{}</button>',
            str(pupil.picked).lower(),
            pupil.id,
            pupil.name,
            NOTHING if pupil.online else html(" <small>offline</small>"),
        )
        for pupil in pupils
    )
    words = "Click a name to change it." if pupils else "Names appear here as pupils join."
    if on_the_list:
        words += f" They can pick theirs from your list of {count(on_the_list, 'name')}."
    return html('{}<div class="ct-chips">{}</div>', paragraph(words), chips)


def watching(name: str) -> Markup:
    return message("", html("<b><bdi>{}</bdi></b>'s screen, which you can only look at.", name))


def activity_list(activities: Sequence[Done]) -> Markup:
    saved = "When you close the room, all of this is saved beside this notebook."
    if not activities:
        return paragraph("Each activity's results appear here.")
    return html('<ul class="ct-done">{}</ul>{}', join(map(_done, activities)), paragraph(saved))


def _done(done: Done) -> Markup:
    links = [link("Download the results", f"table:{done.number}")]
    if done.kind == "assignment":
        links.append(link("Grade it", f"grade:{done.number}"))
    if done.kind == "tables":
        links.append(link("List its games", f"games:{done.number}"))
    if not done.running:
        links.append(link("Go on with it", f"resume:{done.number}"))
    ways = {"review": "Review", "project": "Project", "record": "Download"}
    games = join(
        html(
            "<li>{} {}</li>",
            title,
            join((link(label, f"{way}:{done.number}:{title}") for way, label in ways.items()), " "),
        )
        for title in done.records or ()
    )
    if done.records == []:
        games = html("<li>A game appears once every table with its deal has finished.</li>")
    state = " (running)" * done.running
    listed = games and html("<ul>{}</ul>", games)
    return html("<li><b>{}</b>{} {}{}</li>", done.title, state, join(links, " "), listed)
