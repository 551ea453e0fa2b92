:- module(prover_zones,
          [ new_map/3,                  % +World, +Schemas, -Map
            zones/3,                    % +Map, +State, -Zones
            zone/3,                     % +Zones, +Room, -Zone
            leads_back/3,               % +Zones, +From, +To
            deed_in/3,                  % +Map, +Room, -Deed
            offer/5                     % +Map, +Zones, +State, -Room, -Deed
          ]).
:- use_module(library(apply), [exclude/3, include/3]).
:- use_module(library(lists), [member/2]).
:- use_module(library(ordsets), [ord_memberchk/2, ord_subset/2, ord_union/3]).
:- use_module(library(pairs), [group_pairs_by_key/2, pairs_values/2]).
:- use_module(library(terms), [mapsubterms/3]).
:- use_module(deeds, [ground_condition/3, instance/3]).
:- use_module(needs).
:- use_module('../model/book').
:- use_module('../model/logic', [plain_test/3]).
:- use_module('../model/routes', [reachable/3, route/4]).
:- use_module('../model/state', [item_place/4, state_room/2]).
:- use_module('../model/table', [is_a/3]).

/** <module> Rooms between which the player can come and go at will

A _stroll_ changes nothing but the player's room. Rooms joined both ways by strolls
are one _zone_, which goes by the name of its first room. A room that an ending or
an event asks about is a zone of its own. Few rooms of a large zone differ in what
can be done there, and those few are its _sites_.

A deed is deed(Action, Needs, Effects) here.
*/

%!  new_map(+World, +Schemas:list, -Map) is det.
%
%   Map has the player's deeds room by room, and remembers the zones that it is asked for.

new_map(World, Schemas, map(World, Store, Tolls, Named)) :-
    sorted(Room-deed(Action, Needs, Effects),
           ( member(Schema, Schemas),
             arg(1, Schema, player),
             instance(World, Schema, deed(_, Action, Where, Needs, Effects)),
             ( Where == anywhere -> is_a(World, room, Room) ; Room = Where )
           ),
           Pairs),
    sorted(Need, ( member(_-Deed, Pairs), stroll(Deed, _, Needs), member(Need, Needs) ), Tolls),
    sorted(Room, asked_about(World, Schemas, room(player) = Room), Named),
    sorted(Room, asked_about(World, Schemas, place(_) = in(Room)), Targets),
    trie_new(Store),
    group_pairs_by_key(Pairs, Rooms),
    forall(member(Room-Deeds, Rooms), enter_room(Store, Targets, Room, Deeds)).

stroll(deed(_, Needs, [room(player) := To]), To, Needs) :-
    \+ ( member(Need, Needs), memberchk(turn >= 0, Need) ).

asked_about(World, Schemas, Test) :-
    member(schema(Who, Name, Plain, _), Schemas),
    ( memberchk(Who, [ending, event]) -> true ; Test = (place(_) = _), Name = own(_) ),
    ground_condition(World, Plain, Ground),
    plain_test(Ground, _, Test).

% Rooms are of a sort if their other deeds read alike, but for the room's own name.
enter_room(Store, Targets, Room, Deeds) :-
    trie_insert(Store, deeds(Room), Deeds),
    findall(To-Needs, ( member(Deed, Deeds), stroll(Deed, To, Needs) ), Strolls),
    trie_insert(Store, strolls(Room), Strolls),
    (   ord_memberchk(Room, Targets)
    ->  Sort = Room
    ;   exclude(is_stroll, Deeds, Others),
        mapsubterms(here(Room), Others, Alike),
        variant_sha1(Alike, Sort)
    ),
    trie_insert(Store, sort(Room), Sort).

is_stroll(Deed) :-
    stroll(Deed, _, _).

here(Room, in(Room), here).

%!  deed_in(+Map, +Room, -Deed) is nondet.
%
%   The player could do Deed in Room, if its needs were met.

deed_in(map(_, Store, _, _), Room, Deed) :-
    trie_lookup(Store, deeds(Room), Deeds),
    member(Deed, Deeds).

%!  zones(+Map, +State, -Zones) is det.
%
%   Zones are as the strolls that State allows would have them.

zones(Map, State, zones(Map, Paid, Known)) :-
    Map = map(World, Store, Tolls, _),
    include(need_met(World, State), Tolls, Paid),
    (   trie_lookup(Store, zones(Paid), Known)
    ->  true
    ;   trie_new(Known),
        trie_insert(Store, zones(Paid), Known)
    ).

%!  zone(+Zones, +Room, -Zone) is det.
%
%   Room lies in Zone.

zone(Zones, Room, Zone) :-
    Zones = zones(map(_, Store, _, _), _, Known),
    (   trie_lookup(Known, zone(Room), First)
    ->  true
    ;   reachable(both_ways(Zones), Room, Reached),
        sort(Reached, Rooms),
        Rooms = [First|_],
        forall(member(Each, Rooms), trie_insert(Known, zone(Each), First)),
        findall(Sort-Each, ( member(Each, Rooms), trie_lookup(Store, sort(Each), Sort) ), Sorts),
        sort(1, @<, Sorts, OneOfEach),
        pairs_values(OneOfEach, Samples),
        sorted(Each,
               (   member(Each, Samples)
               ;   member(Each, Rooms),
                   way(Zones, Each, _, To),
                   \+ trie_lookup(Known, zone(To), First)
               ),
               Sites),
        trie_insert(Known, sites(First), Sites)
    ),
    Zone = First.

way(zones(map(_, Store, _, _), Paid, _), Room, stroll, To) :-
    trie_lookup(Store, strolls(Room), Strolls),
    member(To-Needs, Strolls),
    ord_subset(Needs, Paid).

both_ways(Zones, Room, stroll, To) :-
    Zones = zones(map(_, _, _, Named), _, _),
    \+ ord_memberchk(Room, Named),
    way(Zones, Room, _, To),
    \+ ord_memberchk(To, Named),
    once(way(Zones, To, _, Room)).

%!  leads_back(+Zones, +From, +To) is semidet.
%
%   Strolls alone lead from From to To.

leads_back(Zones, From, To) :-
    ( way(Zones, From, _, To) -> true ; route(way(Zones), From, To, _) ).

%!  offer(+Map, +Zones, +State, -Room, -Deed) is nondet.
%
%   Deed can be done in Room, which is a site of the player's zone or has an item in it.

offer(Map, Zones, State, Room, Deed) :-
    Map = map(World, _, _, _),
    Zones = zones(_, _, Known),
    state_room(State, Here),
    zone(Zones, Here, Zone),
    trie_lookup(Known, sites(Zone), Sites),
    sorted(At,
           ( is_a(World, item, Item),
             item_place(World, State, Item, in(At)),
             trie_lookup(Known, zone(At), Zone)
           ),
           Littered),
    ord_union(Sites, Littered, Rooms),
    member(Room, Rooms),
    deed_in(Map, Room, Deed),
    arg(2, Deed, Needs),
    needs_met(World, State, Needs).
