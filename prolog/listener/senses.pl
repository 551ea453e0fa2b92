:- module(senses,
          [ picture/3,                  % +World, +State, -Picture
            remember_picture/3,         % +Picture, +State0, -State
            change_wits/3,              % +Fields, +State0, -State
            sense_deed/5,               % +World, +Command, +Before, +State0, -State
            look_round/3,               % +World, +State0, -State
            learn/4                     % +World, +Variables, +State0, -State
          ]).
:- use_module(library(apply), [foldl/4]).
:- use_module(library(lists), [member/2, union/3]).
:- use_module(library(ordsets), [ord_subtract/3, ord_union/3]).
:- use_module(library(pairs), [pairs_keys_values/3]).
:- use_module(belief, [drifted/5, narrowed/3, ruled_out/5, spot_room/2, swayed/3, walkable/6]).
:- use_module('../model/logic', [apply_effects/4, due_event/4]).
:- use_module('../model/ripples', [ripple/4]).
:- use_module('../model/state').
:- use_module('../model/table', [is_a/3, world_exit/5, world_member/3, world_value/3]).
:- use_module('../model/wits').
:- use_module('../rulebook/light', [is_lit/2]).
:- use_module('../rulebook/noise', [command_noise/4, earshot/5]).
:- use_module('../rulebook/stealth', [is_hidden/2]).

/** <module> What the listener senses, and what it makes of that

Pure. Only this file compares the true state with the Warden's picture of it.
Whatever does not pass through here as a percept cannot sway a goal or a plan.

  | saw(Spot)                         | the player, or the player going into hiding |
  | heard(Sound, Direction, Distance) | a noise, and how far it had come            |
  | missed(Item)                      | a thing is not where it lay                 |
  | spotted(Item)                     | a thing lies where it did not               |
  | noticed(Barrier)                  | a barrier is not as it left it              |
*/

%!  picture(+World, +State, -Picture) is det.
%
%   Picture is the state that the listener takes itself to be in.

picture(World, State, Picture) :-
    state_wits(State, Wits),
    wits_known(Wits, known(Places, Open, Marks)),
    wits_belief(Wits, [Likeliest-_|_]),
    spot_room(Likeliest, Guess),
    state_turn(State, Turn),
    state_warden(State, Warden),
    world_value(World, health, Health),
    make_state([ turn(Turn), room(Guess), health(Health), places(Places), open(Open), marks(Marks),
                 warden(Warden)
               ],
               Picture).

%!  remember_picture(+Picture, +State0, -State) is det.
%
%   The listener now takes things to be as in Picture.

remember_picture(Picture, State0, State) :-
    state_places(Picture, Places),
    state_open(Picture, Open),
    state_marks(Picture, Marks),
    change_wits([known(known(Places, Open, Marks))], State0, State).

%!  change_wits(+Fields:list, +State0, -State) is det.
%
%   State is State0 with these Fields of its wits.

change_wits(Fields, State0, State) :-
    state_wits(State0, Wits0),
    set_wits_fields(Fields, Wits0, Wits),
    set_wits_of_state(Wits, State0, State).

%!  sense_deed(+World, +Command, +Before, +State0, -State) is det.
%
%   The player's Command has led from Before to State0. Stunned, it senses nothing.

sense_deed(World, Command, Before, State0, State) :-
    picture(World, State0, Picture),
    state_wits(State0, Wits),
    wits_wary(Wits, Wariness),
    wits_belief(Wits, Belief0),
    drifted(World, Picture, Wariness, Belief0, Belief),
    change_wits([belief(Belief), percepts([])], State0, Drifted),
    (   warden_stunned(State0)
    ->  State = Drifted
    ;   hear(World, Command, Before, Drifted, Heard),
        see_hiding(World, Command, Heard, Watched),
        look_round(World, Watched, Looked),
        understand(World, Command, Before, Looked, State)
    ).

perceive(Percept, Spots, Update, State0, State) :-
    state_wits(State0, Wits),
    wits_belief(Wits, Belief0),
    ( Update == narrow -> narrowed(Spots, Belief0, Belief) ; swayed(Spots, Belief0, Belief) ),
    state_turn(State0, Turn),
    change_wits([belief(Belief), lead(lead(Percept, Turn, Spots))], State0, State1),
    note(Percept, State1, State).

note(Percept, State0, State) :-
    state_wits(State0, Wits),
    wits_percepts(Wits, Earlier),
    union(Earlier, [Percept], Percepts),
    change_wits([percepts(Percepts)], State0, State).

% Hearing

hear(World, Command, Before, State0, State) :-
    command_noise(World, Before, Command, noise(Sound, Source, Loudness)),
    warden_room(State0, Here),
    (   Loudness > 0,
        earshot(World, State0, Here, Loudness, Reached),
        memberchk(at(Source, Distance, Direction), Reached)
    ->  picture(World, State0, Picture),
        sources(World, Picture, heard(Sound, Direction, Distance), Rooms),
        heed(heard(Sound, Direction, Distance), World, Rooms, State0, State)
    ;   State = State0
    ).

% The rooms that would sound so, or as nearly so as its picture of the doors allows.
sources(World, Picture, heard(Sound, Direction, Distance), Rooms) :-
    warden_room(Picture, Here),
    Furthest is Distance + 4,
    earshot(World, Picture, Here, Furthest, Reached),
    findall(Misfit-Room,
            ( member(at(Room, Cost, Way), Reached),
              ( Way == Direction -> Astray = 0 ; Astray = 3 ),
              ( could_make(Sound, World, Picture, Room) -> Unlike = 0 ; Unlike = 9 ),
              Misfit is abs(Cost - Distance) + Astray + Unlike
            ),
            Fits),
    keysort(Fits, [Least-_|_]),
    findall(Room, member(Least-Room, Fits), Rooms).

could_make(Sound, World, Picture, Room) :-
    (   Sound == lever
    ->  once(( world_member(World, fixtures(Room), Lever), is_a(World, lever, Lever) ))
    ;   Sound == treasure
    ->  once(treasure_in(World, Picture, Room, _))
    ;   true
    ).

treasure_in(World, Picture, Room, Item) :-
    world_member(World, treasures, Item),
    item_place(World, Picture, Item, in(Room)).

% A clatter that has fooled it before, or a third of any kind, was thrown from next door.
heed(Percept, World, Rooms, State0, State) :-
    Percept = heard(clatter(Item), Direction, Distance),
    !,
    state_wits(State0, Wits),
    wits_fooled(Wits, Fooled),
    (   ( memberchk(Item, Fooled) ; Fooled = [_, _|_] ),
        findall(Next,
                ( member(Room, Rooms), world_member(World, neighbours(Room), Next-_) ),
                Found),
        sort(Found, [First|Rest])
    ->  perceive(heard(trick(Item), Direction, Distance), [First|Rest], narrow, State0, State)
    ;   change_wits([fooled([Item|Fooled])], State0, State1),
        perceive(Percept, Rooms, narrow, State1, State)
    ).
heed(Percept, World, Rooms, State0, State) :-
    picture(World, State0, Picture0),
    (   Percept = heard(treasure, _, _),
        Rooms = [Room],
        findall(Item, treasure_in(World, Picture0, Room, Item), [Stolen])
    ->  put(place(Stolen), carried, World, Picture0, Picture)
    ;   Picture = Picture0
    ),
    remember_picture(Picture, State0, State1),
    perceive(Percept, Rooms, narrow, State1, State).

% Sight

see_hiding(World, Command, State0, State) :-
    (   Command == hide,
        in_plain_view(World, State0, Room)
    ->  perceive(saw(hidden(Room)), [hidden(Room)], narrow, State0, State)
    ;   State = State0
    ).

%!  look_round(+World, +State0, -State) is det.
%
%   It sees its own room, even in the dark, and the lit rooms next to it.

look_round(World, State0, State) :-
    findall(Room, in_sight(World, State0, Room), Rooms),
    notice_traces(World, Rooms, State0, State1),
    (   in_plain_view(World, State1, Room),
        \+ is_hidden(World, State1)
    ->  findall(place(Item), carried(State1, Item), Held),
        learn(World, Held, State1, State2),
        perceive(saw(Room), [Room], narrow, State2, State)
    ;   picture(World, State1, Picture),
        state_wits(State1, Wits),
        wits_belief(Wits, Belief0),
        ruled_out(World, Picture, Rooms, Belief0, Belief),
        change_wits([belief(Belief)], State1, State)
    ).

in_sight(World, State, Room) :-
    (   warden_room(State, Room)
    ;   overlooked(World, State, Room),
        \+ world_value(World, dark(Room), _)
    ).

overlooked(World, State, Room) :-
    warden_room(State, Here),
    world_exit(World, Here, _, Room, Barrier),
    ( is_open(State, Barrier) -> true ; is_a(World, portcullis, Barrier) ).

% A light gives its bearer away, in a room that it could not otherwise see into.
in_plain_view(World, State, Room) :-
    state_room(State, Room),
    (   warden_room(State, Room)
    ->  true
    ;   once(overlooked(World, State, Room)),
        is_lit(World, State)
    ).

notice_traces(World, Rooms, State0, State) :-
    picture(World, State0, Picture0),
    findall(Trace-Change, trace(World, State0, Picture0, Rooms, Trace, Change), Traces),
    (   Traces == []
    ->  State = State0
    ;   pairs_keys_values(Traces, Percepts, Changes),
        apply_effects(Changes, World, Picture0, Picture),
        remember_picture(Picture, State0, State1),
        foldl(note, Percepts, State1, State2),
        suspect(Percepts, World, Picture, State2, State)
    ).

trace(World, State, Picture, _, noticed(Barrier), open(Barrier) := Truth) :-
    warden_room(State, Here),
    (   world_exit(World, Here, _, _, Barrier)
    ;   world_member(World, fixtures(Here), Lever),
        world_value(World, works(Lever), Barrier-_)
    ),
    value(open(Barrier), World, State, Truth),
    \+ value(open(Barrier), World, Picture, Truth).
trace(World, State, Picture, Rooms, Trace, place(Item) := Place) :-
    member(Room, Rooms),
    member(Has-Lacks-Trace-Place,
           [Picture-State-missed(Item)-carried, State-Picture-spotted(Item)-in(Room)]),
    value(place(Item), World, Has, in(Room)),
    \+ item_place(World, Lacks, Item, in(Room)).

% A trace may be old, so it counts for nothing beside fresh news.
suspect([Trace|_], World, Picture, State0, State) :-
    state_wits(State0, Wits),
    state_turn(State0, Turn),
    (   \+ ( lead_age(Wits, Turn, Age), Age =< 6 )
    ->  warden_room(State0, Here),
        ripple(walkable(World, Picture), Here, 3, Reached),
        findall(Room, member(at(Room, _, _), Reached), Rooms),
        perceive(Trace, Rooms, sway, State0, State)
    ;   State = State0
    ).

% The world's own facts

%!  learn(+World, +Variables:list, +State0, -State) is det.
%
%   It finds out the true value of each of Variables.

learn(World, Variables, State0, State) :-
    picture(World, State0, Picture0),
    foldl(copy_value(World, State0), Variables, Picture0, Picture),
    remember_picture(Picture, State0, State).

copy_value(World, State, Variable, Picture0, Picture) :-
    value(Variable, World, State, Value),
    put(Variable, Value, World, Picture0, Picture).

% It knows what a world's own action did if it sensed it, and foresees the world's events.
understand(World, Command, Before, State0, State) :-
    picture(World, State0, Picture0),
    state_wits(State0, Wits),
    (   Command = own(_),
        wits_percepts(Wits, [_|_])
    ->  state_marks(Before, Old),
        state_marks(State0, New),
        state_marks(Picture0, Known0),
        ord_subtract(Old, New, Lost),
        ord_subtract(New, Old, Gained),
        ord_subtract(Known0, Lost, Kept),
        ord_union(Kept, Gained, Known),
        set_marks_of_state(Known, Picture0, Picture1)
    ;   Picture1 = Picture0
    ),
    foreseen(World, Picture1, Picture),
    remember_picture(Picture, State0, State).

foreseen(World, Picture0, Picture) :-
    (   due_event(World, Picture0, Effects, _)
    ->  apply_effects(Effects, World, Picture0, Picture1),
        foreseen(World, Picture1, Picture)
    ;   Picture = Picture0
    ).
