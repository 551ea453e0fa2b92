:- module(idling, []).
:- use_module('../model/book').

/** <module> Waiting, and what players try that comes to nothing
*/

book:form(topic, wait).

book:action(wait, [player], [], [], waited).

% Words

book:command(wait) --> [wait] | [z] | [rest] | [stay] | [do, nothing].
book:command(idle(Whim)) --> [Whim], { whim(Whim, _), Whim \== hide }.

book:verb(place) --> [put] | [place] | [insert] | [give] | [offer] | [hang] | [tie].
book:verb(talk) --> ( [talk] | [speak] ), ( [to] | [with] | [] ) | [ask] | [greet].
book:verb(fiddle) --> [knock], ( [on] | [at] | [] ) | [listen, to] | [smell] | [taste] | [rub]
                    | [wave] | [shake] | [burn] | [melt] | [kiss] | [dig].

book:reply(futile(Verb, Thing), _, _, refused(futile(Verb, Thing))).

book:hint(wait, anywhere, ["This is a moment for patience."]).

% Prose

book:told(waited, _, _) --> [plain-own(wait, ["You keep still and listen."])].
book:told(idle(Whim), _, _) --> { whim(Whim, Text) }, [plain-[Text]].

whim(dig, "You would run out of fingernails first.").
whim(hide, "Hiding would fool no one here. Keep your distance instead.").
whim(jump, "You land where you started, a little more awake.").
whim(pray, "If anyone hears, they give no sign.").
whim(shout, "Nobody answers.").
whim(sing, "You manage a verse, and lose the tune.").
whim(sleep, "This is no time to sleep.").
whim(smell, "You smell nothing that you did not expect.").
whim(swim, "This is no place for a swim.").
whim(think, "A good habit. If you get nowhere, ask for a hint.").
whim(xyzzy, "A hollow voice says: \"Wrong cave.\"").

book:refusal(futile(attack, Thing), _, _) -->
    ["Striking ", the(Thing), " would only make noise."].
book:refusal(futile(place, Thing), _, _) -->
    ["There is no need to put ", the(Thing), " anywhere. What you carry, you use; \c
      to part with a thing, drop it."].
book:refusal(futile(talk, Thing), _, _) -->
    ["You get no answer from ", the(Thing), "."].
book:refusal(futile(travel, Thing), _, _) -->
    (   { Thing == warden }
    ->  ["It will find you soon enough. Name a direction if you insist."]
    ;   [capital(the(Thing)), " is within reach already."]
    ).
book:refusal(futile(wear, Thing), _, _) -->
    ["There is no need to put on ", the(Thing), ". What you carry, you use."].
book:refusal(futile(own(Verb), Thing), _, _) -->
    ["You cannot ", Verb, " "], ( { Thing == that } -> ["that."] ; [the(Thing), "."] ).
book:refusal(futile(_, Thing), _, _) -->
    ["You get nothing more out of ", the(Thing), " that way."].
