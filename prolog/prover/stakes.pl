:- module(prover_stakes,
          [ ending_stakes/3,            % +Manual, +Ending, -Stakes
            stakes/3,                   % +Manual, +Seeds, -Stakes
            condition_seed/3,           % +World, +Plain, -Seed
            spoiler/4,                  % +Manual, +Stakes, -Variable, -Deed
            needs_want/2,               % +Needs, -Seed
            at_stake/3,                 % +Stakes, +Variable, ?Want
            helps/4,                    % +Stakes, +World, +State, +Effects
            gain/5,                     % +Stakes, +World, +State, +Effect, -Want
            harms/4                     % +Stakes, +World, +State, +Effects
          ]).
:- use_module(library(apply), [exclude/3, include/3]).
:- use_module(library(assoc), [gen_assoc/3, get_assoc/3, list_to_assoc/2]).
:- use_module(library(lists), [append/3, member/2]).
:- use_module(library(pairs), [group_pairs_by_key/2]).
:- use_module(deeds).
:- use_module(needs).
:- use_module('../model/book').
:- use_module('../model/logic', [plain_condition/3, plain_test/3]).
:- use_module('../model/state', [bounded/4, value/4]).
:- use_module('../model/table', [world_member/3, world_value/3]).

/** <module> Which changes could matter

Pure. What is _wanted_ of a variable is a need about it alone, or that it go `up`
or `down`. Wanting both means that its every change matters. Whatever brings a
want about has needs of its own, and those are wanted too.

Take a line that reaches an ending, and wait in place of each move that meets no
unmet want. Every want that the first line meets, the second meets on the same turn.
So it reaches that ending no later, and a search can leave such moves out.
*/

%!  ending_stakes(+Manual, +Ending, -Stakes) is det.
%
%   Stakes are all that bears on reaching Ending, against the classic Warden.

ending_stakes(Manual, Ending, Stakes) :-
    arg(1, Manual, World),
    noted(Manual, shared, beyond_the_player(World), Repeated),
    sort(Repeated, Shared),
    findall(Seed, seed(World, Ending, Shared, Seed), Seeds),
    stakes(Manual, Seeds, Stakes).

seed(_, Ending, _, Seed) :-
    ( Ending == slain -> Seed = health-down ; member(Seed, [ending-[ending = Ending], health-up]) ).
seed(_, _, Shared, Variable-Way) :-
    member(_-Variable, Shared),
    member(Way, [up, down]).
seed(World, Ending, Shared, Seed) :-
    world_member(World, endings, ending(Other, Verdict, Plain)),
    Other \== Ending,
    (   condition_seed(World, not(Plain), Seed)
    ;   Verdict == win,                 % one that the Warden can undo hides the endings below it
        world_value(World, warden, _),
        once(( tested(World, Plain, Variable), is_fickle(World, Shared, Variable) )),
        condition_seed(World, Plain, Seed)
    ).

% It may change in the Warden's half of a turn.
is_fickle(World, Shared, Variable) :-
    (   memberchk(Variable, [health, stun])
    ;   memberchk(warden-Variable, Shared)
    ;   world_member(World, events, when(_, Effects, _)),
        member(Effect, Effects),
        arg(1, Effect, Variable)
    ).

% The Warden and the events must go just as they would have.
beyond_the_player(World, Who-Variable) :-
    (   Who = event,
        schema(World, schema(event, _, Plain, _)),
        tested(World, Plain, Variable)
    ;   Who = warden,
        findall(Needs-Effects,
                ( Schema = schema(warden, Name, _, _),
                  schema(World, Schema),
                  Name \= let_fall(_),
                  instance(World, Schema, deed(_, _, _, Needs, Effects))
                ),
                Deeds),
        sorted(Item, ( member(_-Effects, Deeds), member(place(Item) := warden, Effects) ), Lifted),
        member(Needs-Effects, Deeds),
        forall(member([place(Item) = warden], Needs), memberchk(Item, Lifted)),
        ( member(Need, Needs), member(Part, Need) ; member(Part, Effects), Part \= (health += _) ),
        arg(1, Part, Variable)
    ;   Who = mood,
        (   world_member(World, hunts, Plain)
        ;   member(Key, [guards, wants]),
            world_member(World, Key, Plain-_)
        ),
        tested(World, Plain, Variable)
    ;   world_value(World, warden, _),
        Who-Variable = warden-stun
    ).

tested(World, Plain, Variable) :-
    ground_condition(World, Plain, Ground),
    plain_test(Ground, _, Test),
    arg(1, Test, Variable).

%!  condition_seed(+World, +Plain, -Seed) is nondet.
%
%   Seed is a Variable-Want of the plain condition.

condition_seed(World, Plain, Seed) :-
    ground_condition(World, Plain, Ground),
    condition_needs(Ground, Needs),
    needs_want(Needs, Seed).

%!  needs_want(+Needs:list, -Seed) is nondet.
%
%   Seed is a Variable-Want of Needs.

needs_want(Needs, Variable-Want) :-
    member(Need, Needs),
    member(Literal, Need),
    arg(1, Literal, Variable),
    \+ memberchk(Variable, [room(player), room(warden), turn]),
    (   is_number(Variable)
    ->  ( Literal \= (_ < _), Want = up ; Literal \= (_ >= _), Want = down )
    ;   include(is_about(Variable), Need, Want)
    ).

is_about(Variable, Literal) :-
    arg(1, Literal, Variable).

%!  stakes(+Manual, +Seeds:list, -Stakes) is det.
%
%   Stakes are the Variable-Want pairs Seeds, every walk, and all that they lead to.

stakes(Manual, Seeds, Stakes) :-
    trie_new(Wanted),
    want([room(player)-up|Seeds], Manual, Wanted),
    sorted(Seed, trie_gen(Wanted, Seed), Pairs),
    group_pairs_by_key(Pairs, Groups),
    list_to_assoc(Groups, Stakes).

want([], _, _).
want([Seed|Seeds], Manual, Wanted) :-
    (   trie_insert(Wanted, Seed)
    ->  noted(Manual, further(Seed), further(Seed, Manual), Further),
        append(Further, Seeds, Pending)
    ;   Pending = Seeds
    ),
    want(Pending, Manual, Wanted).

further(Variable-Want, Manual, Further) :-
    arg(1, Manual, World),
    (   is_list(Want)
    ->  achiever(Manual, Want, deed(Who, _, _, Needs, _))
    ;   deed(Manual, Variable := _, deed(Who, _, _, Needs, _))
    ;   deed(Manual, Variable += Change, deed(Who, _, _, All, _)),
        way(Change, Want),
        exclude(is_not_full(World, Variable-Want), All, Needs)
    ),
    Who \== warden,
    needs_want(Needs, Further).
further(health-Way, Manual, Further) :-
    arg(1, Manual, World),
    book:shields(World, Condition),
    plain_condition(player, Condition, Plain),
    ( Way == up -> condition_seed(World, Plain, Further) ; condition_seed(World, not(Plain), Further) ).

way(Change, Way) :-
    ( Change > 0 -> Way = up ; Way = down ).

% Whoever is refused more because they have the most has lost nothing.
is_not_full(World, Variable-up, [Variable < Number]) :-
    bounded(Variable, World, Number + 1, Most),
    Most =< Number.

%!  spoiler(+Manual, +Stakes, -Variable, -Deed) is nondet.
%
%   In some state, Deed could undo a want about Variable.

spoiler(Manual, Stakes, Variable, Deed) :-
    gen_assoc(Variable, Stakes, Wants),
    Variable \== room(player),
    (   deed(Manual, Variable := Value, Deed),
        once(( member(Want, Wants), \+ ( is_list(Want), meets(Value, Want) ) ))
    ;   deed(Manual, Variable += Change, Deed),
        \+ ( way(Change, Way), Wants == [Way] )
    ).

%!  at_stake(+Stakes, +Variable, ?Want) is nondet.
%
%   Want is wanted of Variable.

at_stake(Stakes, Variable, Want) :-
    get_assoc(Variable, Stakes, Wants),
    member(Want, Wants).

%!  helps(+Stakes, +World, +State, +Effects:list) is semidet.
%!  gain(+Stakes, +World, +State, +Effect, -Want) is nondet.
%
%   In State, Effect or one of Effects would meet a want that is unmet.

helps(Stakes, World, State, Effects) :-
    member(Effect, Effects),
    gain(Stakes, World, State, Effect, _),
    !.

gain(Stakes, World, State, Effect, Want) :-
    arg(1, Effect, Variable),
    at_stake(Stakes, Variable, Want),
    (   Effect = (_ += Change)
    ->  way(Change, Want)
    ;   atom(Want)
    ->  true
    ;   Effect = (_ := Value),
        meets(Value, Want),
        \+ need_met(World, State, Want)
    ).

meets(Value, Need) :-
    member(Literal, Need),
    satisfies(Value, Literal),
    !.

%!  harms(+Stakes, +World, +State, +Effects:list) is semidet.
%
%   In State, one of Effects would undo a want.

harms(Stakes, World, State, Effects) :-
    member(Effect, Effects),
    arg(1, Effect, Variable),
    at_stake(Stakes, Variable, Want),
    (   Effect = (_ += Change)
    ->  \+ way(Change, Want)
    ;   is_list(Want),
        Effect = (_ := Value),
        value(Variable, World, State, Now),
        meets(Now, Want),
        \+ meets(Value, Want)
    ),
    !.
