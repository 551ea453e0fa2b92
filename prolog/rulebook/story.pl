:- module(story_rules, []).
:- use_module(library(lists), [member/2]).
:- use_module('../model/book').
:- use_module('../model/logic', [plain_condition/3]).
:- use_module('../model/table', [flowed/2, world_value/3]).

/** <module> How a world begins and ends, and its own prose
*/

book:fact(format(count), 0).
book:fact(title(text), 0).
book:fact(intro(text), 0).
book:fact(author(text), 0).
book:fact(version(text), 0).
book:fact(credits(text), 0).
book:fact(turn_limit(count), 0).
book:fact(alias(named, name), 2).
book:fact(ending(word, one_of([win, loss]), text, some(condition), text), 1).
book:fact(par(word, count), 1).
book:fact(prose(topic, text), many).

book:form(condition, not(condition)).
book:form(condition, any(some(condition))).
book:form(topic, out_of_time).

book:value(title(Written), title, Text) :- flowed(Written, Text).
book:value(defaults, title, "An Unnamed Labyrinth").
book:value(Fact, Key, Text) :-
    Fact =.. [Key, Written],
    memberchk(Key, [intro, author, version, credits]),
    flowed(Written, Text).
book:value(format(Version), format, Version).
book:value(turn_limit(Turns), turn_limit, Turns).
book:value(par(Ending, Turns), par(Ending), Turns).
book:value(ending(Id, Verdict, Title, _, _), ending(Id), ending(Verdict, Title)).

book:listed(ending(Id, Verdict, _, Conditions, _), endings, ending(Id, Verdict, Plain)) :-
    plain_condition(player, Conditions, Plain).
book:listed(Fact, prose(Topic), Text) :-
    member(Fact-Topic, [prose(Topic, Written)-Topic, ending(Id, _, _, _, Written)-ending(Id)]),
    flowed(Written, Text).

book:fault(ending(Id, _, _, _, _), _,
           [Id, " is built in; give it your own words with prose(", Id, ", \"...\")"]) :-
    memberchk(Id, [corruption, out_of_time, slain]).
book:fault(par(Ending, _), World, ["no ending is called ", term(Ending)]) :-
    \+ world_value(World, ending(Ending), _).
