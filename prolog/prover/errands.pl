:- module(prover_errands,
          [ relaxation/5,               % +Kind, +World, +State, +Goals, -Relaxation
            walks/2,                    % +Manual, -Walks
            handy_needs/3,              % +Manual, +Walks, -Handy
            fact_need/2,                % +Fact, -Need
            itinerary/2,                % +Relaxation, -Errands
            obstacle/2                  % +Relaxation, -Literal
          ]).
:- use_module(library(apply), [exclude/3, include/3, maplist/3, partition/4]).
:- use_module(library(assoc), [get_assoc/3, list_to_assoc/2]).
:- use_module(library(lists), [append/3, last/2, member/2, nth1/3]).
:- use_module(library(ordsets), [ord_memberchk/2, ord_subset/2]).
:- use_module(library(pairs), [group_pairs_by_key/2]).
:- use_module(deeds).
:- use_module(needs).
:- use_module('../model/book').
:- use_module('../model/state', [state_room/2]).
:- use_module('../model/table', [is_a/3, world_list/3, world_value/3]).

/** <module> A world as walks and errands, in which nothing is ever lost

Pure. This is the delete relaxation, as in a planner's heuristic, except that the
player is in one room at a time. It works back from the goal, so it holds only
what can serve that. A _fact_ is a need, or toll(Need) if a walk has that need.

  | walk(Who, From, To, Turns, Facts)     | a way between two rooms               |
  | errand(Who, Room, Turns, Facts, Gives) | anything else; Room may be `anywhere` |

A `guide` supposes that the Warden does nothing. A `bound` supposes that it has
done the player every favour that it ever could, so it never promises too little.
*/

%!  relaxation(+Kind, +World, +State, +Goals:list, -Relaxation) is det.
%
%   Relaxation is relaxed(Walks, Errands, Favours, Unreached, Support), for State
%   and all that can follow it. The schemas Goals give the fact `[goal = met]`.

relaxation(Kind, World, State, Goals, relaxed(Walks, Errands, Favours, Unreached, Support)) :-
    findall(Schema, ( schema(World, Schema), counts(Kind, Schema) ; member(Schema, Goals) ), Schemas),
    new_manual(World, near(State), Schemas, Manual),
    Setting = setting(Kind, World, Manual, Handy),
    walks(Manual, Written),
    handy_needs(Manual, Written, Handy),
    maplist(with_tolls(Setting), Written, Walks),
    findall(Stride, stride(Setting, Stride), Strides),
    sorted(Fact, ( member(Step, [Walks, Strides]), member(Each, Step), asks(Each, Fact) ), Tolls),
    trie_new(Asked),
    regress([[goal = met]|Tolls], Setting, Asked, Found),
    sorted(Fact, trie_gen(Asked, Fact), Facts),
    unspoilt(Found, Allowed),
    append(Strides, Allowed, Unlinked),
    linked(Unlinked, Facts, World, All),
    include(held(World, State), Facts, Held),
    state_room(State, Room),
    support([at(Room), at(anywhere)|Held], Walks, All, Support),
    partition(is_supported(Support), All, Possible, Unreached),
    partition(is_favour, Possible, Done, Errands),
    sorted(Fact, ( member(errand(_, _, _, _, Gives), Done), member(Fact, Gives) ), Favours).

counts(Kind, schema(Who, _, _, _)) :-
    Who \== ending,
    Kind-Who \== guide-warden.

asks(walk(_, _, _, _, Facts), Fact) :- member(Fact, Facts).
asks(errand(_, _, _, Facts, _), Fact) :- member(Fact, Facts).

is_favour(errand(Who, _, _, _, _)) :-
    memberchk(Who, [warden, shortcut(warden)]).

% The clock only has to be waited for.
held(World, State, Fact) :-
    fact_need(Fact, Need),
    ( memberchk(turn >= _, Need) -> true ; need_met(World, State, Need) ).

%!  fact_need(+Fact, -Need) is det.
%
%   Fact is true where Need is met.

fact_need(Fact, Need) :-
    ( Fact = toll(Need) -> true ; Need = Fact ).

% Code changes these as well as rules, so no promise is made about them. A
% listener prowls by its own picture of the doors, and so might be anywhere.
is_free(setting(Kind, World, _, _), Need) :-
    member(Literal, Need),
    arg(1, Literal, Variable),
    (   memberchk(Variable, [health, stun, room(player)])
    ;   memberchk(Literal, [turn = _, turn \= _, room(warden) \= _, inside = none, inside \= _])
    ;   Variable == room(warden),
        ( Kind == guide ; world_value(World, listener, _) )
    ),
    !.

turns(Who, Turns) :-
    ( Who == player -> Turns = 1 ; Turns = 0 ).


                /*******************************
                *             WALKS            *
                *******************************/

%!  walks(+Manual, -Walks:list) is det.
%
%   Walks have needs for facts. None is merely a harder way to do another.

walks(Manual, Walks) :-
    arg(1, Manual, World),
    sorted((From-To)-walk(Who, From, To, Turns, Needs),
           ( deed(Manual, room(player) := To, deed(Who, _, Room, Needs, _)),
             ( Room == anywhere -> is_a(World, room, From) ; From = Room ),
             turns(Who, Turns)
           ),
           Pairs),
    group_pairs_by_key(Pairs, Groups),
    findall(Walk, ( member(_-Ways, Groups), member(Walk, Ways), \+ outdone(Walk, Ways) ), Walks).

outdone(walk(Who, _, _, _, Needs), Ways) :-
    member(walk(Who, _, _, _, Fewer), Ways),
    Fewer \== Needs,
    ord_subset(Fewer, Needs).

%!  handy_needs(+Manual, +Walks, -Handy:list) is det.
%
%   Handy has Need-Rooms for each need of Walks that the player can see to in
%   every room where it bars the way, as a door is unlocked from either side.

handy_needs(Manual, Walks, Handy) :-
    sorted(Need-From, ( member(walk(_, From, _, _, Needs), Walks), member(Need, Needs) ), Pairs),
    group_pairs_by_key(Pairs, Groups),
    include(is_handy(Manual), Groups, Handy).

is_handy(Manual, Need-Rooms) :-
    Need = [_ = _],
    sorted(Room, achiever(Manual, Need, deed(player, _, Room, _, _)), Sites),
    ord_subset(Rooms, Sites).

with_tolls(Setting, walk(Who, From, To, Turns, Needs), walk(Who, From, To, Turns, Tolls)) :-
    findall(toll(Need), ( member(Need, Needs), \+ is_free(Setting, Need) ), Tolls).

stride(Setting, errand(warden, anywhere, 0, Facts, [room(warden) = To]-[])) :-
    Setting = setting(bound, _, Manual, _),
    deed(Manual, room(warden) := To, deed(_, _, _, Needs, _)),
    exclude(is_free(Setting), Needs, Facts).


                /*******************************
                *            ERRANDS           *
                *******************************/

regress([], _, _, []).
regress([Fact|Facts], Setting, Asked, Errands) :-
    (   trie_insert(Asked, Fact),
        Fact \= [room(warden) = _]      % the strides give these
    ->  sorted(Errand, errand(Setting, Fact, Errand), New),
        append(New, Rest, Errands),
        findall(Need, ( member(Each, New), asks(Each, Need) ), Pending, Facts)
    ;   Errands-Pending = Rest-Facts
    ),
    regress(Pending, Setting, Asked, Rest).

% What is handy is done in passing, and so is no errand to be put in order.
errand(Setting, Fact, Errand) :-
    Setting = setting(Kind, _, Manual, Handy),
    fact_need(Fact, Need),
    achiever(Manual, Need, deed(Who, _, Room, Needs, Literal-Effects)),
    \+ ( Kind-Needs == guide-[], Who = shortcut(_) ),
    exclude(is_free(Setting), Needs, Facts),
    (   Fact = toll(_),
        memberchk(Need-Rooms, Handy),
        ord_memberchk(Room, Rooms)
    ->  Errand = errand(Who, anywhere, 0, Facts, []-[Fact])
    ;   ( is_charged_elsewhere(Kind, Effects) -> Turns = 0 ; turns(Who, Turns) ),
        sorted(Variable = Value, ( member(Variable := Value, Effects), ground(Value) ), Set),
        sort([Literal|Set], Known),
        Errand = errand(Who, Room, Turns, Facts, Known-[])
    ).

% One deed must not be paid for twice: as an errand and a walk, or once for each counter.
is_charged_elsewhere(Kind, Effects) :-
    (   memberchk(room(player) := _, Effects)
    ->  true
    ;   Kind == bound,
        sorted(Name, member(counter(Name) += _, Effects), [_, _|_])
    ).

% What the goal needs, and nothing can bring back, is not to be spoilt on the way.
unspoilt(Errands, Allowed) :-
    findall(Facts, ( member(errand(_, _, _, Facts, Known-_), Errands), memberchk(goal = met, Known) ),
            Ways),
    findall(Spoilt,
            ( Ways = [First|_],
              member([Literal], First),
              Literal = (mark(_) = _),
              forall(member(Way, Ways), memberchk([Literal], Way)),
              \+ makes(Errands, Literal),
              opposite(Literal, Spoilt)
            ),
            Bans),
    exclude(spoils(Bans), Errands, Allowed).

makes(Errands, Literal) :-
    member(errand(_, _, _, _, Known-_), Errands),
    memberchk(Literal, Known).

spoils(Bans, Errand) :-
    member(Ban, Bans),
    makes([Errand], Ban),
    \+ makes([Errand], goal = met).

% Each errand is given all the Facts that follow from what it makes true.
linked(Unlinked, Facts, World, Errands) :-
    sorted(Key-(Literal-Fact),
           ( member(Fact, Facts),
             fact_need(Fact, Need),
             member(Literal, Need),
             ( Literal = (_ = _) -> Key = Literal ; arg(1, Literal, Key) )
           ),
           Pairs),
    group_pairs_by_key(Pairs, Groups),
    list_to_assoc(Groups, Index),
    sorted(errand(Who, Turns, Needs, Gives)-Room,
           ( member(errand(Who, Room, Turns, Needs, Known-Granted), Unlinked),
             sorted(Fact, ( member(Fact, Granted) ; follows(Index, Known, Fact) ), Gives)
           ),
           Placed),
    group_pairs_by_key(Placed, Alike),
    world_list(World, all(room), Everywhere),
    sort(Everywhere, All),
    findall(errand(Who, Room, Turns, Needs, Gives),
            ( member(errand(Who, Turns, Needs, Gives)-Rooms, Alike),
              ( Rooms == All -> Room = anywhere ; member(Room, Rooms) )
            ),
            Errands).

follows(Index, Known, Fact) :-
    member(Truth, Known),
    ( Key = Truth ; arg(1, Truth, Key) ),
    get_assoc(Key, Index, Entries),
    member(Literal-Fact, Entries),
    implies(Truth, Literal).


                /*******************************
                *     WHAT CAN BE HAD AT ALL   *
                *******************************/

% Support maps each fact that can be had, at(Room) among them, to `held` or to the
% step that first gave it. A step sleeps until the fact that it lacks turns up.
support(Held, Walks, Errands, Support) :-
    trie_new(Support),
    forall(member(Fact, Held), trie_insert(Support, Fact, held)),
    append(Walks, Errands, All),
    Steps =.. [steps|All],
    findall(Number, nth1(Number, All, _), Numbers),
    setup_call_cleanup(trie_new(Asleep), spread(Numbers, Steps, Asleep, Support),
                       trie_destroy(Asleep)).

spread([], _, _, _).
spread([Number|Numbers], Steps, Asleep, Support) :-
    findall(Fact, ( member(Each, [Number|Numbers]), gained(Each, Steps, Asleep, Support, Fact) ), New),
    findall(Woken, ( member(Fact, New), trie_gen(Asleep, Fact-Woken) ), Next),
    spread(Next, Steps, Asleep, Support).

gained(Number, Steps, Asleep, Support, Fact) :-
    arg(Number, Steps, Step),
    (   lacks(Support, Step, Lacking)
    ->  trie_insert(Asleep, Lacking-Number),
        fail
    ;   ( Step = walk(_, _, To, _, _) -> Fact = at(To) ; arg(5, Step, Gives), member(Fact, Gives) ),
        \+ trie_lookup(Support, Fact, _),
        trie_insert(Support, Fact, Step)
    ).

lacks(Support, Step, Fact) :-
    requires(Step, Fact),
    \+ trie_lookup(Support, Fact, _).

requires(Step, Fact) :-
    ( asks(Step, Fact) ; arg(2, Step, Room), Fact = at(Room) ).

is_supported(Support, Step) :-
    \+ lacks(Support, Step, _).

%!  itinerary(+Relaxation, -Errands:list) is det.
%
%   Errands are enough for the goal, if any are. This takes linear time.

itinerary(relaxed(_, _, _, _, Support), Errands) :-
    trie_new(Seen),
    supporters([[goal = met]], Support, Seen, Found),
    sort(Found, Errands).

supporters([], _, _, []).
supporters([Fact|Facts], Support, Seen, Errands) :-
    (   trie_insert(Seen, Fact),
        trie_lookup(Support, Fact, Step),
        Step \== held
    ->  findall(Need, requires(Step, Need), Pending, Facts),
        ( Step = walk(_, _, _, _, _) -> Errands = Rest ; Errands = [Step|Rest] )
    ;   Errands-Pending = Rest-Facts
    ),
    supporters(Pending, Support, Seen, Rest).

%!  obstacle(+Relaxation, -Literal) is semidet.
%
%   The goal asks for Literal, which cannot be had even on its own. A mark is
%   explained by what the deed that makes it lacks.

obstacle(relaxed(_, _, _, Unreached, Support), Literal) :-
    \+ trie_lookup(Support, [goal = met], _),
    lacking_for([goal = met], Unreached, Support, Need),
    (   Need = [mark(_) = true],
        lacking_for(Need, Unreached, Support, Cause),
        Cause = [place(_) = carried]
    ->  Cause = [Literal]
    ;   Need = at(Room)
    ->  Literal = (room(player) = Room)
    ;   last(Need, Literal)
    ).

lacking_for(Fact, Unreached, Support, Need) :-
    member(Errand, Unreached),
    arg(5, Errand, Gives),
    memberchk(Fact, Gives),
    lacks(Support, Errand, Need),
    !.
