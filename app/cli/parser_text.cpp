#include "app/cli/parser_text.h"

#include "app/cli/text.h"

#include <algorithm>
#include <optional>

namespace nervure::cli {
namespace {

/// Empty if the parser's state does not show the fault.
using Complaint = std::optional<Message>;
using OptionList = std::vector<const CLI::Option*>;

std::string joinedWords(const std::vector<std::string>& words)
{
    std::string text;
    for (const std::string& word : words)
        text += (text.empty() ? "" : " ") + word;
    return text;
}

Message unexpectedArguments(const CLI::App& app)
{
    const std::vector<std::string> extras = app.remaining(true);
    return {extras.size() == 1 ? NERVURE_TR("The following argument was not expected: %1")
                               : NERVURE_TR("The following arguments were not expected: %1"),
            {joinedWords(extras)}};
}

Message missingRequirement(const OptionList& options)
{
    for (const CLI::Option* option : options)
        if (option->get_required() && option->empty())
            //: %1 is an option.
            return {NERVURE_TR("%1 is required"), {option->get_name()}};
    return {NERVURE_TR("A subcommand is required")};
}

Complaint wrongCombination(const OptionList& options)
{
    for (const CLI::Option* option : options) {
        if (option->empty())
            continue;
        for (const CLI::Option* needed : option->get_needs())
            if (needed->empty())
                //: Both are options.
                return Message{NERVURE_TR("%1 requires %2"), {option->get_name(), needed->get_name()}};
        for (const CLI::Option* excluded : option->get_excludes())
            if (!excluded->empty())
                //: Both are options.
                return Message{NERVURE_TR("%1 excludes %2"), {option->get_name(), excluded->get_name()}};
    }
    return {};
}

Complaint wrongCountOfValues(const OptionList& options, const std::string& lastArgument)
{
    for (const CLI::Option* option : options)
        if (option->get_items_expected_max() == 1 && option->count() > 1)
            //: %1 is an option.
            return Message{NERVURE_TR("%1 can be given only once"), {option->get_name()}};
    for (const CLI::Option* option : options)
        if (option->check_name(lastArgument.substr(0, lastArgument.find('='))))
            //: The option %1 was given without its value, which is of a kind such as FILE.
            return Message{NERVURE_TR("%1 needs a value: %2"), {option->get_name(), option->get_type_name()}};
    return {};
}

/// Values are converted in the order of the options, up to the first that fails.
Complaint unconvertedValue(const OptionList& options)
{
    const auto last = std::find_if(options.rbegin(), options.rend(), std::mem_fn(&CLI::Option::get_callback_run));
    if (last == options.rend())
        return {};
    return Message{NERVURE_TR("Could not convert: %1 = %2"), {(*last)->get_name(), joinedWords((*last)->results())}};
}

/// The error's code tells the kind of fault, and the parser's state tells where it is.
Complaint complaintAbout(const CLI::Error& error, const CLI::App& app, const std::string& lastArgument)
{
    OptionList options = app.get_options();
    for (const CLI::App* command : app.get_subcommands())
        std::ranges::copy(command->get_options(), std::back_inserter(options));
    switch (static_cast<CLI::ExitCodes>(error.get_exit_code())) {
    case CLI::ExitCodes::ExtrasError:
        return unexpectedArguments(app);
    case CLI::ExitCodes::RequiredError:
        return missingRequirement(options);
    case CLI::ExitCodes::RequiresError:
    case CLI::ExitCodes::ExcludesError:
        return wrongCombination(options);
    case CLI::ExitCodes::ArgumentMismatch:
        return wrongCountOfValues(options, lastArgument);
    case CLI::ExitCodes::ConversionError:
        return unconvertedValue(options);
    default:
        // A validator's error is the option's name and then our own words.
        return {};
    }
}

} // namespace

CLI::Validator wholeNumberIn(int least, int most)
{
    const auto objection = [=](const std::string& value) {
        if (CLI::Range(least, most)(value).empty())
            return std::string();
        return localised(NERVURE_TR("Value %1 not in range %2 to %3"),
                         {value, std::to_string(least), std::to_string(most)});
    };
    return {objection, ""};
}

CLI::Validator existingFolder()
{
    const auto objection = [](const std::string& path) {
        if (CLI::ExistingDirectory(path).empty())
            return std::string();
        return localised(CLI::ExistingPath(path).empty() ? NERVURE_TR("Directory is actually a file: %1")
                                                         : NERVURE_TR("Directory does not exist: %1"),
                         {path});
    };
    return {objection, ""};
}

void localiseParser(CLI::App& app, const std::string& lastArgument)
{
    for (const char* label :
         {NERVURE_TR("Usage"), NERVURE_TR("OPTIONS"), NERVURE_TR("SUBCOMMAND"), NERVURE_TR("Positionals"),
          NERVURE_TR("REQUIRED"), NERVURE_TR("Needs"), NERVURE_TR("Excludes")})
        app.get_formatter()->label(label, localised(label));
    std::vector<CLI::App*> commands = app.get_subcommands({});
    commands.push_back(&app);
    for (CLI::App* command : commands) {
        command->group(localised(NERVURE_TR("Subcommands")));
        command->get_help_ptr()->description(localised(NERVURE_TR("Print this help message and exit")));
        for (CLI::Option* option : command->get_options())
            option->group(localised(NERVURE_TR("Options")));
    }
    app.failure_message([lastArgument](const CLI::App* parser, const CLI::Error& error) {
        const Complaint complaint = complaintAbout(error, *parser, lastArgument);
        return (complaint ? localised(*complaint) : error.what()) + '\n' +
               localised(NERVURE_TR("Run with --help for more information.")) + '\n';
    });
}

} // namespace nervure::cli
