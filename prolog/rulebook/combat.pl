:- module(combat,
          [ blow/4                      % +World, +State, -Damage, -Armour
          ]).
:- use_module(library(lists), [member/2, min_member/2]).
:- use_module('../model/book').
:- use_module('../model/logic', [true_now/3]).
:- use_module('../model/state', [carried/2, state_health/2]).
:- use_module('../model/table', [world_list/3, world_value/3]).

/** <module> The Warden's blow, armour against it, and weapons that stun
*/

book:fact(armour(item, amount), 1).
book:fact(weapon(item, count), 1).

book:form(topic, blow).
book:form(topic, blow(item)).
book:form(topic, attack(item)).

book:value(armour(Item, Damage), armour(Item), Damage).
book:value(weapon(Item, Turns), weapon(Item), Turns).
book:listed(weapon(Item, Turns), weapons, Turns-Item).

book:doubt(prose(Topic, _), World, unshown([term(Item), " has no ", Kind, " fact"])) :-
    memberchk(Topic-Key, [blow(Item)-armour(Item), attack(Item)-weapon(Item)]),
    \+ world_value(World, Key, _),
    functor(Key, Kind, _).

% Rules

book:given(weapon(Item, Turns), World) :-
    world_list(World, weapons, Weapons),
    sort(0, @>=, Weapons, BestFirst),
    member(Turns-Item, BestFirst).

book:condition(armed(Weapon, Turns), _, [weapon(Weapon, Turns), carrying(Weapon)]).

book:action(attack, [player],
            [ in(Room),
              warden_in(Room) else no_foe,
              armed(Weapon, Turns) else no_weapon,
              not(stun >= 1) else already_stunned ],
            [stun := Turns], attacked(Weapon, Turns)).

book:shields(World, Condition) :-
    world_list(World, all(item), Items),
    member(Item, Items),
    world_value(World, armour(Item), _),
    in_use(World, Item, Condition).

% Armour that can be worn has to be.
in_use(World, Item, Condition) :-
    ( world_value(World, wearable(Item), _) -> Condition = wearing(Item) ; Condition = carrying(Item) ).

%!  blow(+World, +State, -Damage:integer, -Armour) is det.
%
%   Armour does not add up: the best piece takes the blow, or else `none`.

blow(World, State, Damage, Armour) :-
    world_value(World, warden, warden(_, Full)),
    findall(Less-Item,
            ( carried(State, Item),
              world_value(World, armour(Item), Less),
              Less < Full,
              in_use(World, Item, Condition),
              true_now(Condition, World, State)
            ),
            Softened),
    min_member(Damage-Armour, [Full-none|Softened]).

% Words

book:verb(attack) --> [attack] | [hit] | [strike] | [fight] | [kill] | [stun] | [punch] | [slap]
                    | [thump] | [murder] | [torture] | [stab] | [shoot].
book:verb(break) --> [break], ( [] | [down] ) | [smash] | [crack] | [destroy] | [wreck] | [tear] | [bend].
book:verb(kick) --> [kick].
book:verb(cut) --> ( [cut] | [chop] | [slice] ), ( [] | [off] ) | [prune] | [sever].
book:verb(swing) --> [swing], ( [] | [on] | [from] ) | ( [hang] | [dangle] ), ( [from] | [on] ).
book:verb(ring) --> [ring] | [sound] | [toll].

book:means(Verb, Foe, _, _, attack) :-
    memberchk(Foe, [none, warden]),
    memberchk(Verb, [attack, break, cut, kick]).
book:means(Verb, Weapon, World, _, attack) :-
    world_value(World, weapon(Weapon), _),
    memberchk(Verb, [use, swing, ring]).

book:help(World, "Fight    attack, with a weapon in hand") :- world_value(World, weapons, _).

book:hint(attack, at(Where), ["You will have to stand your ground", Where, "."]).

% Prose

book:told(attacked(Weapon, Turns), _, _) -->
    [ good-own(attack(Weapon), ["You swing ", the(Weapon), ", and ", the(warden), " reels."]),
      good-[capital(they(warden)), " is stunned for ", count(Turns, turn), ", this one included."]
    ].
book:told(struck(Damage, Armour), _, State) -->
    { state_health(State, Health) },
    (   { Armour == none }
    ->  [danger-own(blow, [capital(the(warden)), " strikes you."])]
    ;   [danger-own(blow(Armour), [capital(the(warden)), " strikes, and ", the(Armour),
                                   " takes the worst of it."])]
    ),
    [danger-["The blow costs ", Damage, " health; you have ", Health, " left."]].
book:told(warden(recovered), _, _) -->
    [danger-[capital(the(warden)), " shakes off the stun."]].

book:trait(Item, World, _, note-["While you ", Verb, " it, a blow costs ", Less,
                                 " health instead of ", Full, "."]) :-
    world_value(World, armour(Item), Less),
    ( in_use(World, Item, wearing(_)) -> Verb = wear ; Verb = carry ),
    world_value(World, warden, warden(_, Full)),
    Less < Full.
book:trait(Item, World, _, note-["Carry it and attack to stun ", the(warden), " for ",
                                 count(Turns, turn), "."]) :-
    world_value(World, weapon(Item), Turns).

book:refusal(no_foe, _, _) --> ["There is nothing here to fight."].
book:refusal(no_weapon, _, _) -->
    ["Nothing you have would do ", it(warden), " any harm. Better to run."].
book:refusal(already_stunned, _, _) --> [capital(they(warden)), " is stunned already. Use the time."].
