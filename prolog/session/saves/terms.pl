:- module(save_terms,
          [ move_json/2,                % +Move, -Json
            json_move/2,                % +Json, -Move
            state_json/2,               % +State, -Json
            json_state/2,               % +Json, -State
            mind_json/2,                % +Mind, -Json
            json_mind/2,                % +Json, -Mind
            json_ids/2,                 % +Json, -Ids
            same_position/2,            % +State, +Saved
            fitted_state/3              % +World, +Saved, -State
          ]).
:- use_module(library(apply), [include/3, maplist/2, maplist/3]).
:- use_module(library(occurs), [sub_term/2]).
:- use_module('../../adversary', [fitted_warden/3]).
:- use_module('../../model/state').
:- use_module('../../chambers/visit', [enter_chamber/4]).
:- use_module('../../model/table', [world_value/3]).
:- use_module('../../warden/mind').
:- use_module('../../rules', [world_ending/4]).

/** <module> The terms in a save, as JSON

A term is written as its name if it has no arguments, and else as a list:
move(a, b) is ["move", "a", "b"]. A list is {"list": [...]}. Reading fails on
anything of the wrong shape.
*/

term_json(Term, Json) :-
    (   integer(Term)
    ->  Json = Term
    ;   atom(Term)
    ->  atom_string(Term, Json)
    ;   string(Term)
    ->  Json = _{text: Term}
    ;   Term == []
    ->  Json = []
    ;   is_list(Term)
    ->  maplist(term_json, Term, Items),
        Json = _{list: Items}
    ;   Term =.. Parts,
        maplist(term_json, Parts, Json)
    ).

json_term(Json, Term) :-
    (   Json = [_|_]
    ->  maplist(json_term, Json, [Name|Arguments]),
        atom(Name),
        Term =.. [Name|Arguments]
    ;   ( integer(Json) ; Json == [] )
    ->  Term = Json
    ;   is_dict(Json)
    ->  (   get_dict(list, Json, Items)
        ->  maplist(json_term, Items, Term)
        ;   get_dict(text, Json, Term),
            string(Term)
        )
    ;   json_id(Json, Term)
    ).

json_id(Json, Id) :-
    string(Json),
    atom_string(Id, Json).

%!  json_ids(+Json, -Ids:ordset) is semidet.
%
%   Json is a list of strings.

json_ids(Json, Ids) :-
    maplist(json_id, Json, Unordered),
    sort(Unordered, Ids).

%!  move_json(+Move, -Json:dict) is det.
%
%   Move is Command-Answer. A move inside a chamber is kept as the words
%   typed, so a save never depends on a chamber's inner terms.

move_json(Command-Answer, _{command: CommandJson, warden: AnswerJson}) :-
    ( Command = inside(Words) -> Flat =.. [inside|Words] ; Flat = Command ),
    term_json(Flat, CommandJson),
    ( Answer = step(Step) -> term_json(Step, AnswerJson) ; term_json(Answer, AnswerJson) ).

%!  json_move(+Json, -Move) is semidet.
%
%   The reverse of move_json/2.

json_move(Json, Command-Answer) :-
    _{command: CommandJson, warden: AnswerJson} :< Json,
    json_term(CommandJson, Flat),
    (   Flat =.. [inside|Words]
    ->  maplist(atomic, Words),
        Command = inside(Words)
    ;   Command = Flat
    ),
    json_term(AnswerJson, Term),
    ( compound(Term), Term \= resolve(_, _, _, _) -> Answer = step(Term) ; Answer = Term ).

%!  state_json(+State, -Json:dict) is det.
%
%   Json is State without its puzzles and wits, which the moves give.

state_json(State, Json) :-
    state_turn(State, Turn),
    state_room(State, Room),
    state_health(State, Health),
    state_places(State, Places),
    state_open(State, Open),
    state_marks(State, Marks),
    state_warden(State, Warden),
    state_inside(State, Inside),
    state_ending(State, Ending),
    maplist(place_json, Places, PlacesJson),
    maplist(term_json, Marks, MarksJson),
    term_json(Warden, WardenJson),
    Json = _{turn: Turn, room: Room, health: Health, places: PlacesJson, open: Open,
             marks: MarksJson, warden: WardenJson, inside: Inside, ending: Ending}.

place_json(Item-Place, _{item: Item, place: Json}) :-
    term_json(Place, Json).

%!  json_state(+Json, -State) is semidet.
%
%   The reverse of state_json/2. State may not fit any world.

json_state(Json, State) :-
    _{turn: Turn, room: RoomJson, health: Health, places: PlacesJson, open: OpenJson,
      marks: MarksJson, warden: WardenJson, inside: InsideJson, ending: EndingJson} :< Json,
    maplist(natural, [Turn, Health]),
    maplist(json_id, [RoomJson, InsideJson, EndingJson], [Room, Inside, Ending]),
    maplist(json_place, PlacesJson, AnyPlaces),
    sort(1, @<, AnyPlaces, Places),
    json_ids(OpenJson, Open),
    maplist(json_term, MarksJson, AnyMarks),
    sort(AnyMarks, Marks),
    json_term(WardenJson, Warden),
    \+ ( sub_term(Count, Warden), integer(Count), Count > 1_000_000_000 ),
    make_state([ turn(Turn), room(Room), health(Health), places(Places), open(Open),
                 marks(Marks), warden(Warden), inside(Inside), ending(Ending)
               ],
               State).

natural(Number) :-
    integer(Number),
    Number >= 0.

json_place(Json, Item-Place) :-
    _{item: ItemJson, place: PlaceJson} :< Json,
    json_id(ItemJson, Item),
    json_term(PlaceJson, Place).

%!  same_position(+State, +Saved) is semidet.
%
%   Saved, from json_state/2, is State as far as it goes.

same_position(State, Saved) :-
    set_puzzles_of_state([], State, Bare),
    set_wits_of_state(none, Bare, Saved).

%!  fitted_state(+World, +Saved, -State) is semidet.
%
%   State is Saved without whatever World no longer has. Fails if that is the
%   player's room, and for a lone puzzle, of which a state holds nothing.

fitted_state(World, Saved, State) :-
    \+ lone_puzzle(World),
    state_room(Saved, Room),
    world_value(World, kind(Room), room),
    state_turn(Saved, Turn),
    state_health(Saved, Health),
    state_marks(Saved, AnyMarks),
    include(mark_fits(World), AnyMarks, Marks),
    state_places(Saved, AnyPlaces),
    include(place_fits(World), AnyPlaces, Places),
    state_open(Saved, AnyOpen),
    include(can_open(World), AnyOpen, Open),
    state_warden(Saved, AnyWarden),
    fitted_warden(World, AnyWarden, Warden),
    ( state_ending(Saved, Ending), world_ending(World, Ending, _, _) -> true ; Ending = none ),
    opening_state(World, Opening),
    state_wits(Opening, Wits),
    make_state([ turn(Turn), room(Room), health(Health), places(Places), open(Open),
                 marks(Marks), warden(Warden), ending(Ending), wits(Wits)
               ],
               Outside),
    (   state_inside(Saved, Chamber),
        world_value(World, kind(Chamber), chamber)
    ->  enter_chamber(World, Chamber, Outside, State)
    ;   State = Outside
    ).

place_fits(World, Item-Place) :-
    world_value(World, kind(Item), item),
    (   Place = in(Room)
    ->  world_value(World, kind(Room), Kind),
        ( memberchk(Kind, [room, character]) -> true ; world_value(World, holder(Room), _) )
    ;   memberchk(Place, [carried, warden, nowhere])
    ).

mark_fits(World, Mark) :-
    (   Mark = count(Name, Number)
    ->  world_value(World, most(counter(Name)), Most),
        integer(Number),
        between(0, Most, Number)
    ;   true
    ).

can_open(World, Thing) :-
    ( world_value(World, sides(Thing), _) -> true ; world_value(World, lid(Thing), _) ).

%!  mind_json(+Mind, -Json:dict) is det.
%
%   Json holds the cached plan, so that a restored game goes on as it would have.

mind_json(Mind, _{phase: Phase, goal: GoalJson, source: Source, plan: Plan}) :-
    mind_phase(Mind, Phase),
    mind_goal(Mind, Goal),
    ( Goal == null -> GoalJson = null ; term_json(Goal, GoalJson) ),
    mind_source(Mind, Source),
    mind_plan(Mind, Steps),
    maplist(term_json, Steps, Plan).

%!  json_mind(+Json, -Mind) is semidet.
%
%   The reverse of mind_json/2.

json_mind(Json, Mind) :-
    _{phase: Phase, goal: GoalJson, source: SourceJson, plan: PlanJson} :< Json,
    memberchk(Phase, [null, 1, 2, 3, 4]),
    memberchk(SourceJson-Source, [null-null, "planner"-planner, "cache"-cache, "patrol"-patrol]),
    ( GoalJson == null -> Goal = null ; json_term(GoalJson, Goal) ),
    maplist(json_term, PlanJson, Plan),
    make_mind([phase(Phase), goal(Goal), source(Source), plan(Plan)], Mind).
