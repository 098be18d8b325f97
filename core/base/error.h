#pragma once

#include "core/base/message.h"

#include <exception>
#include <stdexcept>

namespace nervure {

/// A failure that the user can understand and act on.
class Error : public std::runtime_error {
public:
    explicit Error(Message message) : std::runtime_error(message.english()), m_message(std::move(message)) {}
    explicit Error(const char* pattern, std::vector<std::string> args = {}) : Error(Message{pattern, std::move(args)})
    {
    }

    const Message& message() const { return m_message; }

private:
    Message m_message;
};

/// What to tell the user about any exception, the libraries' included.
Message describeFailure(const std::exception& failure);

} // namespace nervure
