:- module(idling, []).
:- use_module('../model/book').

/** <module> Waiting
*/

book:form(topic, wait).

book:action(wait, [player], [], [], waited).

% Words

book:command(wait) --> [wait] | [z] | [rest] | [stay] | [do, nothing] | [wait, here]
                     | [wait], ( [] | [for] ), [a], ( [turn] | [moment] | [bit] | [while] ).

book:hint(wait, anywhere, ["This is a moment for patience."]).

% Prose

book:told(waited, _, _) --> [plain-own(wait, ["You keep still and listen."])].

book:refusal(how_long, _, _) --> ["Say how many turns, as in: wait 3."].
book:refusal(wait_cut_short, _, _) --> ["You stop waiting."].
book:refusal(too_long_a_wait(Most), _, _) --> ["You can wait from 1 to ", Most, " turns at a time."].
