:- module(containers,
          [ contents_in_reach/4         % +World, +State, +Things, -Items
          ]).
:- use_module(library(lists), [member/2]).
:- use_module('../model/book').
:- use_module('../model/logic', [true_now/3]).
:- use_module('../model/state', [carried/2, item_place/4, items_at/4]).
:- use_module('../model/table', [fact_part/3, flowed/2, is_a/3, world_member/3, world_value/3]).
:- use_module(light, [is_lit/2]).

/** <module> Holders: containers, supporters, and bags that can be carried

What one holds has the place in(Holder). A bag never goes into a bag, so no rule
has to look more than two deep. lids.pl opens and shuts them.
*/

book:kind(container, [container, openable, place, thing, named]).
book:kind(supporter, [place, thing, named]).
book:kind(bag, [container, openable, place, item, thing, named]).

book:fact(container(new(container), name, room, text), many).
book:fact(supporter(new(supporter), name, room, text), many).
book:fact(bag(new(bag), name, place, text), many).

book:form(topic, put(item, place)).

book:implies(bag(Id, Name, Place, Text), item(Id, Name, Place, Text)).

book:value(Fact, Key, Value) :-
    holder(Fact, Id, Word, Written),
    flowed(Written, Text),
    member(Key-Value, [holder(Id)-Word, text(Id)-Text]).
book:listed(Fact, holders, Id) :- holder(Fact, Id, _, _).
book:listed(container(Id, _, Room, _), fixtures(Room), Id).
book:listed(supporter(Id, _, Room, _), fixtures(Room), Id).

holder(container(Id, _, _, Text), Id, in, Text).
holder(supporter(Id, _, _, Text), Id, on, Text).
holder(bag(Id, _, _, Text), Id, in, Text).

book:fault(Fact, World, [term(Bag), " is a bag, and cannot go into a bag"]) :-
    (   Fact = bag(Bag, _, Place, _)
    ;   fact_part(Fact, effect, put(Bag, Place))
    ),
    is_bag(World, Bag),
    is_bag(World, Place).

book:doubt(prose(put(_, Place), _), World, unshown([term(Place), " is no container or supporter"])) :-
    \+ world_value(World, holder(Place), _).

is_bag(World, Thing) :-
    world_value(World, holder(Thing), _),
    is_a(World, item, Thing).

% Rules

book:given(bag(Bag), World) :- world_member(World, all(bag), Bag).
book:given(furniture(Holder, Room), World) :-
    world_value(World, holders, _),
    book:given(stands(Holder, Room), World),
    world_value(World, holder(Holder), _).
book:given(could_hold(Holder, Room), World) :-
    ( book:given(furniture(Holder, Room), World) ; book:given(bag(Holder), World) ).

book:condition(shelved(Item, Room), _,
               [ furniture(Holder, Room), provided(present(Holder)), uncovered(Holder),
                 at(Item, Holder) ]).
book:condition(bagged(Item, Room), _,
               [ bag(Bag), at(Item, Bag), uncovered(Bag),
                 any([carrying(Bag), at(Bag, Room), shelved(Bag, Room)]) ]).

book:action(take(Item), [player],
            [ uses(holders),
              in(Room),
              not(carrying(Item)) else already_carried(Item),
              can_see(Room) else too_dark,
              item(Item) else fixed(Item),
              [could_hold(Holder, Room), at(Item, Holder)] else not_here(Item),
              [at_hand(Holder, Room), uncovered(Holder)] else not_here(Item) ],
            [give(Item)], took_from(Item, Holder)).
book:action(put(Item, Holder), [player],
            [ uses(holders),
              in(Room),
              carrying(Item) else not_carried(Item),
              could_hold(Holder, Room) else not_here(Holder),
              can_see(Room) else too_dark,
              at_hand(Holder, Room) else not_here(Holder),
              not([bag(Item), bag(Holder)]) else no_room(Item, Holder),
              uncovered(Holder) else covered(Holder) ],
            [put(Item, Holder)], stowed(Item, Holder)).

%!  contents_in_reach(+World, +State, +Things:list, -Items:list) is det.
%
%   Items can be seen in or on the holders among Things.

contents_in_reach(World, State, Things, Items) :-
    (   world_value(World, holders, _)
    ->  findall(Item, ( member(Holder, Things), within(World, State, Holder, Item) ), Items)
    ;   Items = []
    ).

within(World, State, Holder, Item) :-
    shows(World, State, Holder, Items),
    member(Outer, Items),
    (   Item = Outer
    ;   \+ is_bag(World, Holder),
        within(World, State, Outer, Item)
    ).

shows(World, State, Holder, Items) :-
    world_value(World, holder(Holder), _),
    true_now(uncovered(Holder), World, State),
    items_at(World, State, in(Holder), Items).

% Words

book:phrasing(holders, put(Item, Word, Holder)) -->
    ( [put] | [place] | [insert] | [drop] | [set] | [lay] | [hang] | [stow] | [leave] | [hide]
    | [stick] | [throw] | [toss] | [return] | [replace]
    ),
    [things(drop, Item)], ( [] | [back] | [down] | [up] ), holding(Word), [thing(Holder)].
book:phrasing(holders, put(Item, in, Holder)) -->
    [fill, thing(Holder), with, things(drop, Item)].
book:phrasing(holders, empty(Holder)) -->
    ( taking, ( [all] | [everything] ), out_of | [empty] ), [thing(Holder)].
book:phrasing(holders, take(Item, Holder)) -->
    taking, [things(take, Item)], out_of, [thing(Holder)].

holding(in) --> [in] | [into] | [inside] | [to].
holding(on) --> [on] | [onto] | [upon] | [on, to] | [on, top, of] | [over].

taking --> [take] | [get] | [remove] | [grab] | [pull] | [lift] | [pick, up].
out_of --> [from] | [off] | [out, of] | [off, of] | [from, inside] | [in] | [on].

book:intends(put(Item, Word, Holder), World, State, Commands) :-
    world_value(World, holder(Holder), Fitting),
    (   true_now([opens(Item, Holder), locked(Holder)], World, State)
    ->  Commands = [holding(Item), unlock(Holder)]
    ;   Word-Fitting == on-in
    ->  Commands = [refused(not_on_top(Holder))]
    ;   \+ true_now(uncovered(Holder), World, State)
    ->  Commands = [refused(covered(Holder))]
    ;   item_place(World, State, Item, in(Holder))
    ->  Commands = [refused(there_already(Item, Holder))]
    ;   Commands = [holding(Item), put(Item, Holder)]
    ).
book:intends(take(Item, Holder), World, State, [Command]) :-
    world_value(World, holder(Holder), _),
    (   ( item_place(World, State, Item, in(Holder)) ; carried(State, Item) )
    ->  Command = take(Item)
    ;   Command = refused(not_held(Item, Holder))
    ).
book:intends(empty(Holder), World, State, Commands) :-
    world_value(World, holder(Holder), _),
    (   shows(World, State, Holder, [Item|Items])
    ->  findall(take(Each), member(Each, [Item|Items]), Commands)
    ;   Commands = [contents(Holder)]
    ).

book:means(search, Holder, World, _, contents(Holder)) :- world_value(World, holder(Holder), _).

book:reply(contents(Holder), _, _, contents(Holder)).

book:spelt(put(Item, Holder), World, [put, the(Item), Word, the(Holder)]) :-
    world_value(World, holder(Holder), Word).

book:help(World, "Stow     put THING in THING, take THING from THING, open, close, search") :-
    world_value(World, holders, _).

book:hint(put(_, _), at(Where), ["Something that you carry has a place", Where, "."]).

% Prose

book:told(took_from(Item, Holder), _, _) -->
    [plain-own(take(Item), ["You take ", the(Item), " from ", the(Holder), "."])].
book:told(stowed(Item, Holder), World, _) -->
    { world_value(World, holder(Holder), Word) },
    [plain-own(put(Item, Holder), ["You put ", the(Item), " ", Word, " ", the(Holder), "."])].
book:told(contents(Holder), World, State) -->
    (   { \+ is_lit(World, State) }
    ->  [plain-["It is too dark to see what is there."]]
    ;   { shows(World, State, Holder, Items) }
    ->  { listing(World, Holder, Items, Draft) },
        [Draft]
    ;   [plain-["You would have to open ", the(Holder), " first."]]
    ).

book:sight(Holder, World, State, Draft) :-
    shows(World, State, Holder, [Item|Items]),
    listing(World, Holder, [Item|Items], Draft).

book:trait(Holder, World, State, Draft) :-
    shows(World, State, Holder, Items),
    \+ ( Items == [], world_value(World, holder(Holder), on) ),
    listing(World, Holder, Items, Draft).

listing(World, Holder, Items, Draft) :-
    world_value(World, holder(Holder), Word),
    (   Items == []
    ->  Draft = plain-["There is nothing ", Word, " ", the(Holder), "."]
    ;   Draft = good-[capital(Word), " ", the(Holder), " you see ", each(a, Items, "and"), "."]
    ).

book:refusal(not_on_top(Holder), _, _) --> ["Things go in ", the(Holder), ", not on top."].
book:refusal(there_already(Item, Holder), World, _) -->
    { world_value(World, holder(Holder), Word) },
    ["You can already see ", the(Item), " ", Word, " ", the(Holder), "."].
book:refusal(not_held(Item, Holder), World, _) -->
    { world_value(World, holder(Holder), Word) },
    ["You do not find ", the(Item), " ", Word, " ", the(Holder), "."].
book:refusal(no_room(Item, Holder), _, _) -->
    [capital(the(Item)), " will not go into ", the(Holder), "."].
book:refusal(covered(Holder), _, _) --> ["You would have to open ", the(Holder), " first."].
