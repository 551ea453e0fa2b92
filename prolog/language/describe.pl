:- module(describe,
          [ opening//2,                 % +World, +State
            surroundings//2,            % +World, +State
            glance//2,                  % +World, +State
            exits//2,                   % +World, +State
            danger//2,                  % +World, +State
            examined//3,                % +Thing, +World, +State
            own_words/4,                % +Topic, +World, +State, -Text
            chamber_says//2,            % +Words, +State
            chamber_line//3             % +Kind, +Event, +Style
          ]).
:- use_module(library(lists), [member/2, nth0/3]).
:- use_module('../chambers/contract', [chamber_step/5, chamber_text/3]).
:- use_module('../model/book', []).
:- use_module('../model/logic', [holds/3]).
:- use_module('../model/state').
:- use_module('../chambers/visit', [current_puzzle/3]).
:- use_module('../model/table', [world_exit/5, world_list/3, world_value/3]).
:- use_module('../rulebook/light', [is_lit/2]).
:- use_module('../rulebook/moving', [barrier_position/4]).
:- use_module('../rulebook/presence', [fixtures_at/4]).
:- use_module(view, [warden_sensed/3]).
:- autoload(stealth_words, [stealth_text//3]).

/** <module> Rooms and things, in words

Pure. Each rule lists drafts for prose.pl.
*/

%!  own_words(+Topic, +World, +State, -Text) is semidet.
%
%   Text is World's prose on Topic. Several wordings take turns, so that a game
%   reads the same every time.

own_words(Topic, World, State, Text) :-
    world_value(World, prose(Topic), Wordings),
    state_turn(State, Turn),
    length(Wordings, Count),
    Index is Turn mod Count,
    nth0(Index, Wordings, Text).

%!  opening(+World, +State)// is det.
%
%   The first words of a game.

opening(World, State) -->
    (   { lone_puzzle(World) }
    ->  chamber_says([help], State)
    ;   { world_value(World, title, Title) },
        [title-[Title]],
        ( { world_value(World, intro, Intro) } -> [plain-[Intro]] ; [] )
    ),
    surroundings(World, State),
    danger(World, State).

%!  surroundings(+World, +State)// is det.
%
%   The room or chamber that the player is in.

surroundings(World, State) -->
    { state_room(State, Room) },
    (   { current_puzzle(State, _, _) }
    ->  chamber_says([look], State)
    ;   [title-[name(Room)]],
        (   { is_lit(World, State) }
        ->  lit_room(World, State, Room)
        ;   [plain-own(dark, ["It is pitch dark. Without a light you can only feel for the ways \c
                               out."])]
        ),
        exits(World, State)
    ).

%!  chamber_says(+Words, +State)// is det.
%
%   The answer of the player's chamber to `[look]` or `[help]`.

chamber_says(Words, State) -->
    { current_puzzle(State, _, Kind-Position),
      chamber_step(Words, Kind-Position, _, _, Events)
    },
    chamber_lines(Events, Kind).

chamber_lines([], _) -->
    [].
chamber_lines([Event|Events], Kind) -->
    chamber_line(Kind, Event, plain),
    chamber_lines(Events, Kind).

%!  chamber_line(+Kind, +Event, +Style)// is det.
%
%   One event of a chamber. Text of several lines is taken for a drawing.

chamber_line(Kind, Event, Style) -->
    { chamber_text(Kind, Event, Worded),
      split_string(Worded, "", "\n", [Text])
    },
    (   { sub_string(Text, _, _, _, "\n") }
    ->  [art-[Text]]
    ;   [Style-[Text]]
    ).

lit_room(World, State, Room) -->
    { world_value(World, text(Room), Text) },
    [plain-[Text]],
    changing_sights(World, State, Room).

%!  glance(+World, +State)// is det.
%
%   What may have changed in a room that the player knows.

glance(World, State) -->
    { state_room(State, Room) },
    ( { is_lit(World, State) } -> changing_sights(World, State, Room) ; [plain-["It is dark."]] ),
    exits(World, State).

changing_sights(World, State, Room) -->
    { world_list(World, remarks(Room), Remarks),
      fixtures_at(World, State, Room, Fixtures),
      items_at(World, State, in(Room), Items)
    },
    remarks(Remarks, World, State),
    findall(Sight, sight(Fixtures, World, State, Sight)),
    (   { Items == [] }
    ->  []
    ;   [good-["You see ", each(a, Items, "and"), " here."]],
        findall(Sight, sight(Items, World, State, Sight))
    ).

remarks([], _, _) -->
    [].
remarks([When-Remark|Remarks], World, State) -->
    ( { \+ \+ holds(When, World, State) } -> [plain-[Remark]] ; [] ),
    remarks(Remarks, World, State).

sight(Things, World, State, Sight) :-
    member(Thing, Things),
    book:sight(Thing, World, State, Sight).

%!  exits(+World, +State)// is det.
%
%   The ways out, with what bars them and a warning where there is no return.

exits(World, State) -->
    { state_room(State, Room),
      world_list(World, exits(Room), Exits)
    },
    (   { Exits == [] }
    ->  [note-["There is no way out."]]
    ;   { exit_parts(Exits, World-State, Parts, []) },
        [note-["Exits: "|Parts]]
    ).

exit_parts([exit(Direction, To, Barrier)|Exits], World-State) -->
    [Direction],
    (   { Barrier == none }
    ->  []
    ;   { barrier_position(World, State, Barrier, Word) },
        [" (", name(Barrier), ", ", Word, ")"]
    ),
    (   { state_room(State, Room), world_exit(World, To, _, Room, _) }
    ->  []
    ;   [" (one way)"]
    ),
    (   { Exits == [] }
    ->  ["."]
    ;   [", "],
        exit_parts(Exits, World-State)
    ).

%!  danger(+World, +State)// is det.
%
%   The Warden, whenever it is in this room or the next and the game is on.

danger(World, State) -->
    (   { state_ending(State, none), state_inside(State, none) }
    ->  (   { state_wits(State, none) }
        ->  { warden_sensed(World, State, Sense) },
            sensed(Sense, World, State)
        ;   stealth_text(danger, World, State)
        )
    ;   []
    ).

sensed(far, _, _) -->
    [].
sensed(here, _, State) -->
    (   { warden_stunned(State) }
    ->  [danger-[capital(the(warden)), " is here, stunned."]]
    ;   [danger-[capital(the(warden)), " is here with you."]]
    ).
sensed(near(Direction), World, State) -->
    (   { warden_stunned(State) }
    ->  [danger-[capital(the(warden)), " is just ", toward(Direction), ", still stunned."]]
    ;   {   own_words(near, World, State, Sign)
        ->  ( string_concat(_, ":", Sign) -> Foe = the(warden) ; Foe = capital(the(warden)) ),
            Start = [Sign, " ", Foe]
        ;   Start = [capital(the(warden))]
        },
        [danger-[parts(Start), " is in the next room, ", toward(Direction), "."]]
    ).

%!  examined(+Thing, +World, +State)// is det.
%
%   A close look: the world's words, then what Thing does in the rules.

examined(me, World, State) -->
    !,
    { state_health(State, Health), world_value(World, health, Full) },
    [plain-own(player, ["Still breathing."])],
    [note-["Health: ", Health, " of ", Full, "."]].
examined(warden, World, State) -->
    !,
    { world_value(World, warden, warden(_, Damage)) },
    ( { warden_sensed(World, State, here) } -> [] ; [note-["(Out of sight, but you know this much.)"]] ),
    [plain-own(warden, ["It never hurries, and it never stops."])],
    [note-[capital(they(warden)), agree(warden, " strikes", " strike"), " for ", Damage,
           " whenever a turn ends with you in the same room."]],
    danger(World, State).
examined(Thing, World, State) -->
    { ( world_value(World, text(Thing), Text) -> true ; Text = "" ) },
    [plain-own(examine(Thing), [Text])],
    findall(Trait, book:trait(Thing, World, State, Trait)).
