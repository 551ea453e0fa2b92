:- module(own_rules, []).
:- use_module(library(apply), [maplist/4]).
:- use_module(library(lists), [member/2, nth1/3]).
:- use_module('../model/book').
:- use_module('../model/logic', [plain_condition/3, plain_effects/3]).
:- use_module('../model/table', [flowed/2, world_exit/5, world_member/3, world_value/3]).
:- use_module('../support/words', [text_phrase/2, text_words/2]).

/** <module> A world's own actions

They arrive here ground, from authoring/grounding.pl, and go into the world's
table in the form to which rulebook.pl compiles the built-in ones. The player's
command is own(Head), and the Warden's step own(Head, Number), so no name that
an author picks can be taken for one of the engine's.
*/

book:fact(action(head, some(one_of([player, warden])), list(check), list(effect), text), many).

book:listed(action(Head, Actors, Checks, Effects, Written), own(Actor, Head),
            rule(Refusals, Plain, Changes, Event)) :-
    actor(Actors, Actor),
    maplist(plain_check(Actor), Checks, Refusals, Plain),
    plain_effects(Actor, Effects, Changes),
    worded(Written, Event).
book:listed(action(Head, Actors, _, _, _), own_heads(Actor), Head) :-
    actor(Actors, Actor).
book:listed(action(Head, Actors, Checks, _, _), Key, Head) :-
    memberchk(player, Actors),
    (   ( memberchk(in(Room), Checks) ; memberchk(in(Room) else _, Checks) )
    ->  Key = own_offers(in(Room))
    ;   Key = own_offers(anywhere)
    ).
% What it has to carry is a tool, which the player may name: `dig with spade`, `use spade on bed`.
book:listed(action(Head, Actors, Checks, _, _), Key, Value) :-
    memberchk(player, Actors),
    tool(Checks, Tool),
    (   Key-Value = own_tools(Head)-Tool
    ;   ( Head =.. [_, Thing] ; Head =.. [_, Tool, Thing] ),
        Key-Value = own_uses(Tool, Thing)-Head
    ).
book:listed(pattern(Head, Checks), Key, Value) :-
    name_words(Head, [First|Words]),
    atomic_list_concat([First|Words], ' ', Verb),
    member(Key-Value, [own_pattern(First)-(Head-Checks), own_verbs-First, own_phrases-Verb]).
book:listed(pattern(_, Checks), is_tool(Tool), true) :-
    tool(Checks, Tool).

tool(Checks, Tool) :-
    ( member(carrying(Tool), Checks) ; member(carrying(Tool) else _, Checks) ),
    atom(Tool).

actor(Actors, Actor) :-
    member(Actor, [player, warden]),
    memberchk(Actor, Actors).

plain_check(Actor, Check, Plain else Refusal, Plain) :-
    (   Check = (Condition else Written)
    ->  worded(Written, Refusal)
    ;   Condition = Check,
        ( usual_refusal(Condition, Usual) -> Refusal = Usual ; Refusal = not_now )
    ),
    plain_condition(Actor, Condition, Plain).

% An action that a mechanic implies may name an event or a refusal in place of a text.
worded(Written, Event) :-
    ( string(Written) -> flowed(Written, Text), Event = said(Text) ; Event = Written ).

usual_refusal(in(_), not_the_room).
usual_refusal(beside(_), not_the_room).
usual_refusal(near(_), out_of_reach).
usual_refusal(carrying(_), lacking).
usual_refusal(not(carrying(Item)), already_carried(Item)).
usual_refusal(not(open(Thing)), already(open, Thing)).

name_words(Head, Words) :-
    functor(Head, Name, _),
    text_words(Name, Words).

% It takes the place of the built-in command that its words would be read as.
book:value(action(Head, Actors, _, _, _), instead(Command), own(Head)) :-
    memberchk(player, Actors),
    (   Command = Head
    ;   name_words(Head, Words),
        ( phrase(book:verb(Verb), Words, Noun) ; Words = [go|Noun], Verb = go ),
        ( Noun == [] -> Head =.. [_, Thing] ; atom(Head), atomic_list_concat(Noun, '_', Thing) ),
        Command =.. [Verb, Thing]
    ).
book:value(action(Head, Actors, _, _, _), own_pair(Verb, Thing, Other), own(Head)) :-
    memberchk(player, Actors),
    Head =.. [_, Thing, Other],
    name_words(Head, Words),
    phrase(book:verb(Verb), Words).
book:value(action(Head, _, _, _, _), own_word(Phrase), Word) :-
    compound(Head),
    arg(_, Head, Word),
    text_phrase(Word, Phrase).

book:fault(action(Head, Actors, _, _, _), _, [Head, " is a command of the game itself"]) :-
    memberchk(player, Actors),
    memberchk(Head, [help, hint, quit, redo, restart, restore, save, undo]).

book:doubt(prose(Topic, _), World, unshown(["the action ", term(Head), " takes its place"])) :-
    memberchk(Topic, [take(_), drop(_), use(_), wear(_), take_off(_), put(_, _), wait]),
    world_value(World, instead(Topic), own(Head)).
book:doubt(action(Head, _, _, _, _), World,
           [ term(Head), " takes the place of that direction everywhere, and nothing lets the \c
             player go that way from ", term(Room), ". To bar one passage, use a gate" ]) :-
    name_words(Head, [go|_]),
    once(( world_member(World, all(room), Room),
           world_exit(World, Room, Direction, _, _),
           world_value(World, instead(go(Direction)), own(Head)),
           \+ ( member(Where, [in(Room), anywhere]), world_member(World, own_offers(Where), Head) )
         )).

% Words

book:means(Verb, Thing, World, _, Own) :-
    atom(Verb),
    Command =.. [Verb, Thing],
    world_value(World, instead(Command), Own).

book:means(with(Verb, _, Other), Thing, World, _, Own) :-
    world_value(World, own_pair(Verb, Thing, Other), Own).

book:means(with(use, _, Thing), Tool, World, _, Command) :-
    world_value(World, own_uses(Tool, Thing), Repeated),
    ( sort(Repeated, [Head]) -> Command = own(Head) ; Command = refused(several_uses(Tool, Thing)) ).

book:help(World, Line) :-
    world_value(World, own_phrases, Repeated),
    sort(Repeated, Verbs),
    atomic_list_concat(Verbs, ', ', List),
    string_concat("Also     ", List, Line).

book:hint(own(_), at(Where), ["There is something to be done", Where, "."]).

% Prose

book:told(warden(own(Head, Number)), World, _) -->
    { world_value(World, own(warden, Head), Rules),
      nth1(Number, Rules, rule(_, _, _, said(Text)))
    },
    [danger-[Text]].

book:refusal(said(Text), _, _) --> [Text].
book:refusal(not_the_room, _, _) --> ["This is not the place for that."].
book:refusal(lacking, _, _) --> ["You are not carrying what that needs."].
book:refusal(incomplete(Verb, Thing), _, _) -->
    ["Say more: ", Verb, " ", the(Thing), " with what, or where?"].
book:refusal(several_uses(Tool, Thing), _, _) -->
    ["Say what you want to do to ", the(Thing), " with ", the(Tool), "."].
book:refusal(wrong_tool(Tool), _, _) --> [capital(the(Tool)), " would be no help with that."].
book:refusal(needs_no_noun(Verb), _, _) --> ["That takes no noun. Just say: ", Verb, "."].
book:refusal(not_now, _, _) --> ["You cannot do that as things stand."].
