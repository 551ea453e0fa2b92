:- module(view,
          [ visible_items/3,            % +World, +State, -Items
            things_in_reach/3,          % +World, +State, -Things
            warden_sensed/3,            % +World, +State, -Sense
            command_text/3,             % +World, +Command, -Text
            step_text/2,                % +Step, -Text
            state_view/3,               % +World, +State, -View
            warden_view/3               % +World, +State, -View
          ]).
:- use_module(library(apply), [maplist/3]).
:- use_module(library(lists), [append/2, append/3]).
:- use_module('../chambers/contract', [chamber_view/2]).
:- use_module('../rulebook', [possible_action/3]).
:- use_module('../rulebook/containers', [contents_in_reach/4]).
:- use_module('../rulebook/presence', [fixtures_at/4]).
:- use_module('../rulebook/light', [is_lit/2]).
:- use_module('../rulebook/scoring', [score/3]).
:- use_module('../support/words', [text_words/2]).
:- use_module('../model/book', []).
:- use_module('../model/state').
:- use_module('../chambers/visit', [current_puzzle/3]).
:- use_module('../model/table', [world_list/3, world_value/3]).

/** <module> What the player may know

Pure.
*/

%!  visible_items(+World, +State, -Items:list) is det.
%
%   Items lie in the player's room, or in plain sight in a holder there, and
%   there is light to see them by.

visible_items(World, State, Items) :-
    (   is_lit(World, State)
    ->  state_room(State, Room),
        items_at(World, State, in(Room), Lying),
        fixtures_at(World, State, Room, Fixtures),
        append(Lying, Fixtures, Things),
        contents_in_reach(World, State, Things, Held),
        append(Lying, Held, Items)
    ;   Items = []
    ).

%!  things_in_reach(+World, +State, -Things:list) is det.
%
%   Things can be seen, or in the dark felt.

things_in_reach(World, State, Things) :-
    state_room(State, Room),
    items_at(World, State, carried, Carried),
    visible_items(World, State, Lying),
    (   is_lit(World, State)
    ->  fixtures_at(World, State, Room, Fixtures),
        contents_in_reach(World, State, Carried, Packed)
    ;   Fixtures-Packed = []-[]
    ),
    world_list(World, exits(Room), Exits),
    barriers(Exits, Barriers),
    append([Lying, Carried, Packed, Fixtures, Barriers], Things).

barriers([], []).
barriers([exit(_, _, Barrier)|Exits], Barriers) :-
    barriers(Exits, Rest),
    (   memberchk(Barrier, [none|Rest])
    ->  Barriers = Rest
    ;   Barriers = [Barrier|Rest]
    ).

%!  warden_sensed(+World, +State, -Sense) is det.
%
%   Sense is the bearing of the Warden, or `far` in a world without one.

warden_sensed(World, State, Sense) :-
    (   warden_room(State, Room)
    ->  bearing(World, State, Room, Sense)
    ;   Sense = far
    ).

%!  command_text(+World, +Command, -Text:string) is det.
%
%   Text is plain English that is read back as the canonical Command.

command_text(World, Command, Text) :-
    (   Command = inside(Words)
    ->  true
    ;   Command = go(Direction)
    ->  Words = [go, Direction]
    ;   book:spelt(Command, World, Parts)
    ->  maplist(spelling(World), Parts, Words)
    ;   (   Command = own(Head)
        ->  Head =.. [Name|Arguments],
            text_words(Name, Verb)
        ;   Command =.. [Name|Arguments],
            atomic_list_concat(Verb, '_', Name)
        ),
        maplist(label(World), Arguments, Labels),
        append(Verb, Labels, Words)
    ),
    atomic_list_concat(Words, ' ', Atom),
    atom_string(Atom, Text).

spelling(World, Part, Word) :-
    ( Part = the(Id) -> label(World, Id, Word) ; Word = Part ).

label(World, Argument, Label) :-
    (   world_value(World, label(Argument), Known)
    ->  Label = Known
    ;   Argument = detail(_, Id)
    ->  label(World, Id, Label)
    ;   text_words(Argument, Words),
        atomic_list_concat(Words, ' ', Label)
    ).

%!  step_text(+Step, -Text:string) is det.
%
%   Text shows one of the Warden's steps, goals or percepts.

step_text(Step, Text) :-
    ( Step = own(Head, _) -> Term = Head ; Term = Step ),
    format(string(Text), "~W", [Term, [ignore_ops(true), spacing(next_argument)]]).

%!  state_view(+World, +State, -View:dict) is det.
%
%   View holds the fields of a view that depend on State alone, but for the
%   turn and the Warden.

state_view(World, State, View) :-
    state_room(State, Room),
    state_health(State, Health),
    world_value(World, turn_limit, Limit),
    items_at(World, State, carried, Inventory),
    visible_items(World, State, Items),
    world_list(World, exits(Room), Exits),
    directions(Exits, Directions),
    (   state_ending(State, none)
    ->  Ending-Won = null-null
    ;   state_ending(State, Ending),
        ( world_value(World, ending(Ending), ending(win, _)) -> Won = true ; Won = false )
    ),
    (   current_puzzle(State, _, Puzzle)
    ->  chamber_view(Puzzle, Chamber)
    ;   Chamber = null
    ),
    commands(World, State, Chamber, Commands),
    ( score(World, State, Score) -> true ; Score = null ),
    View = view{room: Room, turn_limit: Limit, health: Health, inventory: Inventory, items: Items,
                score: Score,
                exits: Directions, commands: Commands, ending: Ending, won: Won, chamber: Chamber}.

directions([], []).
directions([exit(Direction, _, _)|Exits], [Direction|Directions]) :-
    directions(Exits, Directions).

commands(World, State, Chamber, Commands) :-
    (   \+ state_ending(State, none)
    ->  Commands = []
    ;   Chamber == null
    ->  findall(Text,
                ( possible_action(World, State, Action), command_text(World, Action, Text) ),
                Commands)
    ;   get_dict(commands, Chamber, Own),
        (   lone_puzzle(World)
        ->  Commands = Own
        ;   append([Own, ["leave"]], Commands)
        )
    ).

%!  warden_view(+World, +State, -View:dict) is det.
%
%   View is what the player senses of the Warden.

warden_view(World, State, View) :-
    warden_sensed(World, State, Sense),
    sense_view(Sense, View).

sense_view(here, warden{sense: here, direction: null}).
sense_view(near(Direction), warden{sense: near, direction: Direction}).
sense_view(far, warden{sense: null, direction: null}).
