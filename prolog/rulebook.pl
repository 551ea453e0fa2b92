:- module(rulebook,
          [ is_action/1,                % +Command
            rule/5,                     % +World, +Actor, ?Action, -Conditions, -Effects
            built_in_rule/4,            % ?Actor, ?Action, -Conditions, -Effects
            allowed/6,                  % +World, +State, +Actor, +Action, -Effects, -Event
            refusal/4,                  % +World, +State, +Action, -Refusal
            possible_action/3           % +World, +State, -Action
          ]).
:- use_module(library(apply),
              [convlist/3, exclude/3, maplist/2, maplist/3, maplist/4, partition/4]).
:- use_module(library(lists),
              [append/2, append/3, list_to_set/2, member/2, min_member/2, nth1/3, subtract/3]).
:- use_module(library(pairs), [pairs_values/2]).
:- use_module('model/book').
:- use_module('model/logic',
              [holds/3, plain_condition/3, plain_effects/3, plain_goal/4, plain_test/3]).
:- use_module('model/state', [items_at/4, state_room/2]).
:- use_module('model/table', [world_list/3, world_member/3, world_value/3]).

/** <module> Loads the mechanics, and reads offers and refusals from their actions

Pure. Every file in `rulebook/` is a mechanic, and model/book.pl lists what one
may say. Their order is that of a view's `commands` and of the help.
*/

book:given(uses(Key), World) :- world_value(World, Key, _).
book:given(same(Term, Term), _).
book:given(replaced(Action), World) :- world_value(World, instead(Action), _).

first_mechanics([ story, moving, looking, carrying, light, doors, levers, health, combat, puzzles,
                  ritual, idling, warden, memory
                ]).

% A new file follows those. A world's own actions come last, so that their words win.
mechanic(Folder, File) :-
    directory_files(Folder, Entries),
    findall(Name, ( member(Entry, Entries), file_name_extension(Name, pl, Entry) ), Found),
    sort(Found, Names),
    first_mechanics(First),
    subtract(Names, [own|First], Rest),
    append([First, Rest, [own]], Ordered),
    member(Name, Ordered),
    atomic_list_concat([Folder, /, Name, '.pl'], File).

:- prolog_load_context(directory, Here),
   atom_concat(Here, '/rulebook', Folder),
   forall(mechanic(Folder, File), use_module(File, [])).

%   compiled(?Action, ?Actor, -Mechanic, -Rule)
%
%   Rule is rule(Checks, Conditions, Effects, Event), in plain forms. Checks are
%   in the order in which they refuse, and Conditions in a good order for finding
%   what is on offer. Mechanic is the number of its file's first action.

compiled_clause(compiled(Action, Actor, Mechanic, rule(Checks, Conditions, Changes, Event))) :-
    findall(File, ( clause(book:action(_, _, _, _, _), _, Ref), clause_property(Ref, file(File)) ),
            Files),
    clause(book:action(Head, Actors, Written, Effects, Event), true, Ref),
    clause_property(Ref, file(File)),
    once(nth1(Mechanic, Files, File)),
    member(Role, Actors),
    ( Role = (Actor as Action) -> true ; Actor-Action = Role-Head ),
    maplist(plain_check(Actor), Written, Checks, Plain),
    plain_effects(Actor, Effects, Changes),
    offering_order(Plain, Conditions).

plain_check(Actor, Check, Plain else Refusal, Plain) :-
    ( Check = (Condition else Refusal) -> true ; Condition-Refusal = Check-not_now ),
    plain_condition(Actor, Condition, Plain).

% What the world uses, then the actor's room and what is found from there, then what only tests.
offering_order(Plain, Ordered) :-
    exclude(==([]), Plain, All),
    partition(subsumes_term(given(uses(_))), All, Features, Others),
    partition(only_tests, Others, Tests, Finders),
    partition(is_near(Finders), Finders, Near, Far),
    append([Features, Near, Far, Tests], Ordered).

only_tests(Plain) :-
    (   is_list(Plain)
    ->  maplist(only_tests, Plain)
    ;   memberchk(Plain, [not(_), any(_), provided(_), _ >= _, open(_) = _, mark(_) = _])
    ).

is_near(Finders, Plain) :-
    (   plain_test(Plain, true, _ = _)
    ->  true
    ;   memberchk(room(_) = Room, Finders),
        term_variables(Plain, Variables),
        member(Variable, Variables),
        Variable == Room
    ).

%   permitted(?Action, ?Actor, ?Feature, -Mechanic, +World, +State, -Effects, -Event)
%   feature(?Feature)
%
%   The same rules as clauses, for play. Feature is the first thing that the rule
%   `uses`, or else `start`, which every world has. So a position is not tried
%   against the rules of a feature that its world lacks.

permitted_clause(compiled(Action, Actor, Mechanic, rule(_, Conditions, Changes, Deed)),
                 ( permitted(Action, Actor, Feature, Mechanic, World, State, Effects, Event) :-
                       Goal, Effects = Changes, Event = Deed
                 )) :-
    ( Conditions = [given(uses(Key))|_], ground(Key) -> Feature = Key ; Feature = start ),
    plain_goal(Conditions, World, State, Goal).

term_expansion(compile_the_actions, Clauses) :-
    findall(Clause, compiled_clause(Clause), Rules),
    maplist(permitted_clause, Rules, Permits),
    findall(feature(Feature), member((permitted(_, player, Feature, _, _, _, _, _) :- _), Permits),
            Repeated),
    sort(Repeated, Features),
    append([Rules, Permits, Features], Clauses).

compile_the_actions.

%!  is_action(+Command) is semidet.
%
%   Command is for the rules to allow or refuse.

is_action(Command) :-
    ( Command = own(_) -> true ; \+ \+ compiled(Command, player, _, _) ).

%!  built_in_rule(?Actor, ?Action, -Conditions:list, -Effects:list) is nondet.
%
%   As rule/5, for what the mechanics allow in every world.

built_in_rule(Actor, Action, Conditions, Effects) :-
    compiled(Action, Actor, _, rule(_, Conditions, Effects, _)).

%!  rule(+World, +Actor, ?Action, -Conditions:list, -Effects:list) is nondet.
%
%   Actor may do Action where the plain Conditions hold, with the plain Effects.
%   A built-in rule has variables, which its Conditions bind, and does not count
%   where World has another Action under the key instead(Action).

rule(World, Actor, Action, Conditions, Effects) :-
    (   built_in_rule(Actor, Action, Written, Effects)
    ;   own_rule(World, Actor, Action, Written, Effects)
    ),
    spelt_out(World, Written, Conditions).

spelt_out(World, Condition, Plain) :-
    (   is_list(Condition)
    ->  maplist(spelt_out(World), Condition, Plain)
    ;   Condition = not(Inner)
    ->  Plain = not(PlainInner),
        spelt_out(World, Inner, PlainInner)
    ;   Condition = any(Choices)
    ->  Plain = any(PlainChoices),
        spelt_out(World, Choices, PlainChoices)
    ;   Condition = provided(Key)
    ->  world_list(World, provisos, Keys),
        sort(Keys, Distinct),
        convlist(proviso(World, Key), Distinct, Cases),
        ( Cases == [] -> Plain = [] ; Plain = any([not(given(uses(proviso(Key))))|Cases]) )
    ;   Plain = Condition
    ).

proviso(World, Key, Stated, [given(same(Key, Stated)), any(Choices)]) :-
    subsumes_term(Key, Stated),
    world_value(World, proviso(Stated), Choices).

own_rule(World, Actor, Action, Conditions, Effects) :-
    world_list(World, own_heads(Actor), Repeated),
    list_to_set(Repeated, Heads),
    member(Head, Heads),
    ( Actor == player -> Action = own(Head) ; Action = own(Head, _) ),
    action_rule(World, Actor, Action, rule(_, Conditions, Effects, _)).

action_rule(World, Actor, Action, Rule) :-
    (   Actor-Action = player-own(Head)
    ->  world_member(World, own(player, Head), Rule)
    ;   Actor-Action = warden-own(Head, Number)
    ->  world_list(World, own(warden, Head), Rules),
        ( var(Number) ; integer(Number), Number > 0 ),
        nth1(Number, Rules, Rule)
    ;   Actor == player,
        world_value(World, instead(Action), Own)
    ->  action_rule(World, player, Own, Rule)
    ;   compiled(Action, Actor, _, Rule)
    ).

%!  allowed(+World, +State, +Actor, +Action, -Effects:list, -Event) is semidet.
%
%   Actor may do the ground Action, with the plain Effects.

allowed(World, State, Actor, Action, Effects, Event) :-
    (   is_own(World, Actor, Action)
    ->  action_rule(World, Actor, Action, rule(_, Conditions, Effects, Event)),
        holds(Conditions, World, State)
    ;   permitted(Action, Actor, _, _, World, State, Effects, Event)
    ),
    !.

is_own(_, _, own(_)).
is_own(_, _, own(_, _)).
is_own(World, player, Action) :- world_value(World, instead(Action), _).

%!  refusal(+World, +State, +Action, -Refusal) is det.
%
%   Why the player may not do Action: the first check that fails, of the rule
%   that comes nearest to allowing it.

refusal(World, State, Action, Refusal) :-
    findall(Rank-Number-Reason,
            ( findall(Checks, action_rule(World, player, Action, rule(Checks, _, _, _)), All),
              nth1(Number, All, Checks),
              first_failure(Checks, World, State, 0, Rank, Reason)
            ),
            Failures),
    min_member(_-_-Refusal, [1-0-not_now|Failures]).

first_failure([Plain else Refusal|Checks], World, State, Rank0, Rank, Reason) :-
    (   holds(Plain, World, State)
    ->  Rank1 is Rank0 - 1,
        first_failure(Checks, World, State, Rank1, Rank, Reason)
    ;   Rank-Reason = Rank0-Refusal
    ).

%!  possible_action(+World, +State, -Action) is nondet.
%
%   Action would take a turn, if the game is on and the player in no chamber.
%   Within a mechanic they come in the order in which the room shows its things.

possible_action(World, State, Action) :-
    things_in_order(World, State, Things),
    findall(Offer, ranked_offer(World, State, Things, Offer), Found),
    sort(Found, Sorted),
    pairs_values(Sorted, BuiltIn),
    own_offers(World, State, Own),
    append(BuiltIn, Own, Actions),
    member(Action, Actions).

ranked_offer(World, State, Things, Mechanic-Position-Offer) :-
    feature(Feature),
    world_value(World, Feature, _),
    permitted(Offer, player, Feature, Mechanic, World, State, _, _),
    \+ world_value(World, instead(Offer), _),
    position(Offer, Things, Position).

things_in_order(World, State, Things) :-
    state_room(State, Room),
    items_at(World, State, in(Room), Lying),
    items_at(World, State, carried, Carried),
    world_list(World, fixtures(Room), Fixtures),
    world_list(World, exits(Room), Exits),
    maplist(arg(1), Exits, Directions),
    maplist(arg(3), Exits, Barriers),
    append([Directions, Lying, Carried, Barriers, Fixtures], Things).

position(Offer, Things, Position) :-
    (   compound(Offer),
        arg(1, Offer, Thing),
        nth1(Found, Things, Thing)
    ->  Position = Found
    ;   Position = 0
    ).

own_offers(World, _, []) :-
    \+ world_value(World, own_heads(player), _),
    !.
own_offers(World, State, Offers) :-
    state_room(State, Room),
    findall(own(Head),
            ( member(Where, [in(Room), anywhere]),
              world_list(World, own_offers(Where), Repeated),
              list_to_set(Repeated, Heads),
              member(Head, Heads),
              allowed(World, State, player, own(Head), _, _)
            ),
            Found),
    list_to_set(Found, Offers).
