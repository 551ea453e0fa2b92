:- module(narration,
          [ narrate/4                   % +World, +State, +Events, -Paragraphs
          ]).
:- use_module(library(error), [domain_error/2]).
:- use_module(library(lists), [member/2]).
:- use_module('../rules', [world_ending/4]).
:- use_module(view, [bearing/4]).
:- use_module('../model/state').
:- use_module('../model/table', [world_exit/5, world_value/3]).
:- use_module(describe).
:- use_module(prose, [paragraphs/3]).
:- use_module(refusals, [refusal_text//3]).
:- use_module(reports, [report//3]).

/** <module> Events, in words

Pure. A world may replace many of these lines with prose of its own.
*/

%!  narrate(+World, +State, +Events:list, -Paragraphs:list) is det.
%
%   Paragraphs tell of Events, which led to State.

narrate(World, State, Events, Paragraphs) :-
    events(Events, World, State, Drafts, []),
    paragraphs(World, Drafts, Paragraphs).

events([], _, _) -->
    [].
events([Event|Events], World, State) -->
    (   event(Event, World, State)
    ->  []
    ;   report(Event, World, State)
    ->  []
    ;   { domain_error(narrated_event, Event) }
    ),
    events(Events, World, State).

event(opening, World, State) -->
    opening(World, State).
event(look, World, State) -->
    surroundings(World, State),
    danger(World, State).
event(refused(Reason), World, State) -->
    (   { Reason = chamber(Kind, Events) }
    ->  chamber_events(Events, Kind, refusal)
    ;   { refusal_text(Reason, World, State, Parts, []) },
        [refusal-Parts]
    ).
event(went(_), World, State) -->
    surroundings(World, State).
event(passed(Direction), _, State) -->
    { state_room(State, Room) },
    [note-["You go ", Direction, ", through ", the(Room), "."]].
event(took(Item), World, State) -->
    own_words(take(Item), World, State, plain, ["You take ", the(Item), "."]).
event(dropped(Item), _, _) -->
    [plain-["You set ", the(Item), " down."]].
event(waited, World, State) -->
    own_words(wait, World, State, plain, ["You keep still and listen."]).
event(unlocked(Door), World, _) -->
    { world_value(World, key(Door), Key) },
    [plain-[capital(the(Key)), " turns, and ", the(Door), " swings open."]].
event(locked(Door), _, _) -->
    [plain-["You push ", the(Door), " shut and lock it."]].
event(pulled(Lever, Portcullis, Position), World, State) -->
    { state_room(State, Room),
      ( world_exit(World, Room, _, _, Portcullis) -> Where = "" ; Where = "somewhere " ),
      ( Position == open -> Motion = "grinds upward" ; Motion = "crashes down" )
    },
    [plain-["You haul on ", the(Lever), ". A chain runs in the wall, and ", Where,
            the(Portcullis), " ", Motion, "."]].
event(used(Item, Health), World, State) -->
    own_words(use(Item), World, State, good, [capital(the(Item)), " does its work."]),
    [good-["Health: ", Health, "."]].
event(attacked(Weapon, Turns), World, State) -->
    own_words(attack(Weapon), World, State, good,
              ["You swing ", the(Weapon), ", and the Warden rings like a bell."]),
    [good-["It is stunned for ", count(Turns, turn), ", this one included."]].
event(ritual, World, State) -->
    own_words(ritual, World, State, good, ["You perform the ritual, and it holds."]).
event(ritual_failed(Missing), _, _) -->
    [danger-["You begin the ritual without ", each(the, Missing, "or"), "."]].
event(struck(Damage, Armour), World, State) -->
    { state_health(State, Health) },
    (   { Armour == none }
    ->  own_words(blow, World, State, danger, ["The Warden's fist falls on you."])
    ;   own_words(blow(Armour), World, State, danger,
                  ["The Warden strikes, and ", the(Armour), " takes the worst of it."])
    ),
    [danger-["The blow costs ", Damage, " health; you have ", Health, " left."]].
event(warden(Deed), World, State) -->
    deed(Deed, World, State).
event(turn_over, World, State) -->
    danger(World, State),
    clock(World, State).
event(ended(Ending), World, State) -->
    ending(Ending, World, State).
event(any_ending, World, State) -->
    { state_ending(State, Ending) },
    ( { Ending == none } -> [] ; ending(Ending, World, State) ).
event(entered(Chamber), World, State) -->
    { world_value(World, text(Chamber), Text) },
    [title-[capital(name(Chamber))], plain-[Text]],
    (   { state_ending(State, none) }
    ->  chamber_says([help], State),
        surroundings(World, State),
        [note-["No time passes in here. You can leave and come back, reset, or ask for a hint."]]
    ;   []
    ).
event(left(Chamber), World, State) -->
    [plain-["You step away from ", the(Chamber), ". It will keep."]],
    event(look, World, State).
event(puzzle_reset, World, State) -->
    [plain-["All is as you first found it."]],
    surroundings(World, State).
event(chamber(Kind, Events), _, _) -->
    chamber_events(Events, Kind, plain).
event(outcome(Chamber, Outcome), World, State) -->
    { state_room(State, Room) },
    ( { world_value(World, outcome_text(Chamber, Outcome), Text) } -> [plain-[Text]] ; [] ),
    [note-["You are back in ", the(Room), "."]],
    danger(World, State).
event(reward(Effect), _, State) -->
    { state_health(State, Health) },
    reward(Effect, Health).
event(planner_failed(Message), _, _) -->
    [note-["(The planner is out of action: ", Message,
           ". The Warden patrols until it is back.)"]].
event(planner_gave_up(Reason), _, _) -->
    [note-["(The search gave up: ", Reason, ". The Warden patrols instead.)"]].
event(planner_resumed, _, _) -->
    [note-["(The Warden is planning again.)"]].

chamber_events([], _, _) -->
    [].
chamber_events([Event|Events], Kind, Style) -->
    (   { Event = advice(Text) }
    ->  [art-[Text]]
    ;   { Event = ask(_) }
    ->  []
    ;   chamber_line(Kind, Event, Style)
    ),
    chamber_events(Events, Kind, Style).

reward(give(Item), _) --> [good-["You now carry ", the(Item), "."]].
reward(open(Barrier), _) --> [good-[capital(the(Barrier)), " now stands open."]].
reward(heal(_), Health) --> [good-["Your health is now ", Health, "."]].
reward(hurt(Amount), Health) --> [danger-["It costs ", Amount, " health; you have ", Health,
                                          " left."]].

% Steps are heard only nearby. Locks, chains and its temper carry.
deed(pass(_, From, To), World, State) -->
    deed(move(From, To), World, State).
deed(move(From, To), World, State) -->
    { bearing(World, State, From, Was), bearing(World, State, To, Is) },
    (   { Is == here, Was = near(Direction) }
    ->  [danger-["The Warden comes in ", from(Direction), "."]]
    ;   { Was == here }
    ->  [plain-["The Warden turns from you and strides out."]]
    ;   { Was = near(Direction), Is == far }
    ->  [plain-["The heavy steps ", toward(Direction), " draw away, and fade."]]
    ;   []
    ).
deed(fetch(Key, Room), World, State) -->
    (   { bearing(World, State, Room, here) }
    ->  [danger-["The Warden stoops and takes ", the(Key), "."]]
    ;   [danger-["Somewhere, iron fingers lift a key from the floor."]]
    ).
deed(drop(Keys, Room), World, State) -->
    (   { bearing(World, State, Room, here) }
    ->  [good-["The Warden lets fall ", each(the, Keys, "and"), "."]]
    ;   [plain-["Somewhere a key is let fall, and rings on the stone."]]
    ).
deed(unlock(Door, _, From, To), _, State) -->
    (   { state_room(State, Room), member(Room, [From, To]) }
    ->  [danger-["A key turns in ", the(Door), ". The Warden has opened it."]]
    ;   [danger-["Far off, a lock turns and a door groans open."]]
    ).
deed(pull(_, Portcullis, _), World, State) -->
    (   { state_room(State, Room), world_exit(World, Room, _, _, Portcullis) }
    ->  [danger-[capital(the(Portcullis)), " shudders upward. The Warden has found the lever."]]
    ;   [danger-["Chains rattle in the walls. The Warden has pulled a lever."]]
    ).
deed(recovered, _, _) -->
    [danger-["With a shriek of joints, the Warden shakes off the stun."]].
deed(thwarted, _, _) -->
    [plain-["The Warden's steps halt. It thinks. Then they start again, by another way."]].
deed(shut_out, _, _) -->
    [plain-["A howl of iron: the Warden can find no way through, and falls to prowling."]].
deed(way_found, _, _) -->
    [danger-["The prowling stops. The Warden has thought of a way."]].
deed(hunting, World, State) -->
    own_words(hunt, World, State, danger, ["The Warden has left its rounds. It hunts you now."]).

clock(World, State) -->
    { world_value(World, turn_limit, Limit),
      state_turn(State, Turn),
      Left is Limit - Turn
    },
    (   { state_ending(State, none), memberchk(Left, [10, 5, 3, 1]) }
    ->  [danger-["Time runs short: ", count(Left, turn), " left."]]
    ;   []
    ).

ending(Ending, World, State) -->
    { once(world_ending(World, Ending, Verdict, Title)),
      state_turn(State, Turn),
      ( built_in_ending(Ending, Text) -> Topic = Ending ; Topic-Text = ending(Ending)-"" ),
      ( Verdict == win -> Style = good ; Style = danger )
    },
    own_words(Topic, World, State, Style, [Text]),
    [title-["*** ", Title, " ***"]],
    (   { lone_puzzle(World) }
    ->  []
    ;   { Verdict == win }
    ->  [note-["You won in ", count(Turn, turn), "."|Par]],
        { par(World, Ending, Turn, Par) }
    ;   []
    ),
    [note-["You can undo, restart or quit."]].

par(World, Ending, Turn, Parts) :-
    (   world_value(World, par(Ending), Best)
    ->  (   Turn =< Best
        ->  Parts = [" No quicker way is known."]
        ;   Parts = [" The best known is ", Best, "."]
        )
    ;   Parts = []
    ).

built_in_ending(slain, "Your legs give way, and the dark closes over you.").
built_in_ending(out_of_time, "Your time is spent. The labyrinth keeps you.").
built_in_ending(corruption, "The ritual turns on you, and takes what you did not bring.").
