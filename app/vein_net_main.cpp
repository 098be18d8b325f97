// Trains the vein network on generated leaves, and prints it as resources/models/vein-net-1.json has it.

#include "core/base/error.h"
#include "core/methods/vein_net/vein_net.h"
#include "core/methods/vein_net/vein_net_training.h"
#include "core/platform/process.h"
#include "core/storage/files.h"

#include <iostream>

int main(int argc, char** argv)
{
    try {
        nervure::prepareProcess();
        nervure::VeinNetCourse course;
        if (argc > 1)
            course.steps = std::stoi(argv[1]);
        if (argc > 2)
            course.seed = std::stoul(argv[2]);
        if (argc > 3)
            course.start = nervure::layersOfText(nervure::readBytes(argv[3], argv[3]).toStdString(), argv[3]);
        constexpr int stepsPerReport = 200;
        double sum = 0;
        std::cout << nervure::textOfLayers(nervure::trainVeinNet(course, [&](int step, double loss) {
            sum += loss;
            if ((step + 1) % stepsPerReport == 0)
                std::cerr << step + 1 << ' ' << std::exchange(sum, 0) / stepsPerReport << '\n';
        }));
    } catch (const std::exception& failure) {
        std::cerr << failure.what() << '\n';
        return 1;
    }
}
