:- module(stealth,
          [ is_hidden/2,                % +World, +State
            breath_left/3,              % +World, +State, -Breaths
            aftermath/2                 % +Command, -Effects
          ]).
:- use_module('../model/book').
:- use_module('../model/state', [carried/2, value/4]).
:- use_module('../model/table', [flowed/2, is_a/3, world_member/3, world_value/3]).

/** <module> Sneaking, hiding and throwing, which only a listener can be fooled by
*/

book:kind(hiding_place, [thing, named]).

book:fact(hiding_place(new(hiding_place), name, room, text), many).

book:value(hiding_place(Id, _, _, Written), text(Id), Text) :- flowed(Written, Text).
book:value(hiding_place(Id, _, Room, _), cover(Room), Id).
book:value(defaults, Key, 3) :-
    ( Key = opening(counter(breath(player))) ; Key = most(counter(breath(player))) ).
book:listed(hiding_place(Id, _, Room, _), fixtures(Room), Id).
book:listed(hiding_place(_, _, Room, _), covers, Room).

% Rules

book:given(cover(Room), World) :-
    ( var(Room) -> world_member(World, covers, Room) ; world_value(World, cover(Room), _) ).

book:condition(has_breath, _, counter(breath(player)) >= 1).
book:condition(passable(From, To), _,
               any([corridor(From, To), [spans(Barrier, From, To), open(Barrier)]])).

book:effect(holding_breath, _, [counter(breath(player)) += -1]).

book:action(sneak(Direction), [player],
            [ uses(listener) else never_fooled,
              in(From),
              leads(From, Direction, To) else no_exit(Direction),
              passable(From, To) else barred_way(From, To),
              not(replaced(go(Direction))) else awkward,
              has_breath else winded ],
            [goto(To), holding_breath], sneaked(Direction)).
book:action(hide, [player],
            [ uses(listener) else never_fooled,
              in(Room),
              cover(Room) else no_cover,
              mark(hiding(player)) = false else hidden_already,
              not(warden_in(Room)) else watched ],
            [mark(hiding(player)) := true], hid(Room)).
book:action(throw(Item, Direction), [player],
            [ uses(listener) else never_fooled,
              in(From),
              carrying(Item) else not_carried(Item),
              leads(From, Direction, To) else no_exit(Direction),
              passable(From, To) else barred_way(From, To) ],
            [put(Item, To)], threw(Item, Direction)).

%!  aftermath(+Command, -Effects:list) is det.
%
%   Any turn but a sneak gives back a breath, and any stir ends hiding.

aftermath(Command, Effects) :-
    Breathe = (counter(breath(player)) += 1),
    Stir = (mark(hiding(player)) := false),
    (   Command = sneak(_)
    ->  Effects = [Stir]
    ;   memberchk(Command, [wait, hide])
    ->  Effects = [Breathe]
    ;   Effects = [Breathe, Stir]
    ).

%!  is_hidden(+World, +State) is semidet.
%
%   The player is in a hiding place.

is_hidden(World, State) :-
    value(mark(hiding(player)), World, State, true).

%!  breath_left(+World, +State, -Breaths:integer) is det.
%
%   The player can sneak so many rooms without a pause.

breath_left(World, State, Breaths) :-
    value(counter(breath(player)), World, State, Breaths).

% Words

book:verb(sneak) --> [sneak] | [creep] | [tiptoe].
book:verb(hide) --> [hide], ( [] | [in] | [inside] | [under] | [behind] | [among] )
                  | ( [get] | [crawl] | [crouch] ), ( [under] | [behind] ).

book:aimed(sneak, 0).
book:aimed(throw, 1).

book:means(sneak, _, _, _, sneak).
book:means(toward(throw, Direction), Item, _, _, throw(Item, Direction)) :- Item \== none.
book:means(hide, Thing, World, State, Command) :-
    (   carried(State, Thing),
        \+ world_value(World, armour(Thing), _)
    ->  Command = as(put)
    ;   \+ world_value(World, listener, _)
    ->  ( Thing == none -> Command = idle(hide) ; Command = futile(hide, Thing) )
    ;   ( Thing == none ; is_a(World, hiding_place, Thing) )
    ->  Command = hide
    ;   Command = hide_in(Thing)
    ).
book:means(Verb, Thing, World, _, as(hide)) :-
    memberchk(Verb, [enter, use]),
    is_a(World, hiding_place, Thing).

book:suits(toward(throw, _), Thing, _, State) :- carried(State, Thing).

book:reply(sneak, _, _, refused(which_way)).
book:reply(hide_in(Thing), _, _, refused(no_cover(Thing))).

book:help(World, "Stealth  sneak DIRECTION, hide, throw THING DIRECTION, listen, replay") :-
    world_value(World, listener, _).

book:hint(sneak(_), anywhere, ["It would hear a heavy step just now."]).
book:hint(hide, at(Where), ["There is cover", Where, ", and you will need it."]).
book:hint(throw(_, _), anywhere, ["Give it something else to listen to."]).

% Prose

book:told(sneaked(Direction), World, State) -->
    (   { breath_left(World, State, 0) }
    ->  [plain-["You creep ", Direction, ", on the last of your breath."]]
    ;   [plain-["You creep ", Direction, ", holding your breath."]]
    ).
book:told(hid(Room), World, _) -->
    { world_value(World, cover(Room), Cover) },
    [plain-["You hide, with ", the(Cover), " for cover. Wait, and you stay hidden."]].
book:told(threw(Item, Direction), _, _) -->
    [plain-["You throw ", the(Item), ". It lands ", toward(Direction), " with a clatter."]].

book:sight(Cover, World, _, good-["You could hide here: ", the(Cover), " would cover you."]) :-
    world_value(World, listener, _),
    is_a(World, hiding_place, Cover).

book:refusal(never_fooled, _, _) --> ["Nothing here goes by ear, so that would fool no one."].
book:refusal(which_way, _, _) --> ["Say which way, as in: sneak north."].
book:refusal(awkward, _, _) --> ["There is no quiet way to go there."].
book:refusal(winded, _, _) --> ["You have no breath left to hold. Walk, or wait a moment."].
book:refusal(no_cover, _, _) --> ["There is nowhere to hide here."].
book:refusal(no_cover(Thing), _, _) --> [capital(the(Thing)), " would not cover you."].
book:refusal(hidden_already, _, _) --> ["You are hidden already. Wait, to stay so."].
book:refusal(watched, _, _) --> ["Too late: ", the(warden), " is looking straight at you."].
book:refusal(barred_way(From, To), World, State) -->
    { world_value(World, between(From, To), Barrier) },
    book:refusal(barred(Barrier), World, State).
