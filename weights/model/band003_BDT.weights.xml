<?xml version="1.0"?>
<MethodSetup Method="BDT::BDT">
  <GeneralInfo>
    <Info name="TMVA Release" value="4.2.1 [262657]"/>
    <Info name="ROOT Release" value="6.38/04 [402948]"/>
    <Info name="Creator" value="tmvapy"/>
    <Info name="Training events" value="1099"/>
    <Info name="AnalysisType" value="Classification"/>
  </GeneralInfo>
  <Options>
    <Option name="V" modified="No">False</Option>
    <Option name="VerbosityLevel" modified="No">Default</Option>
    <Option name="VarTransform" modified="No">None</Option>
    <Option name="H" modified="No">False</Option>
    <Option name="CreateMVAPdfs" modified="No">False</Option>
    <Option name="IgnoreNegWeightsInTraining" modified="No">False</Option>
    <Option name="NTrees" modified="Yes">60</Option>
    <Option name="MaxDepth" modified="Yes">100</Option>
    <Option name="MinNodeSize" modified="Yes">3%</Option>
    <Option name="nCuts" modified="Yes">100</Option>
    <Option name="BoostType" modified="Yes">AdaBoost</Option>
    <Option name="AdaBoostR2Loss" modified="No">quadratic</Option>
    <Option name="UseBaggedBoost" modified="No">False</Option>
    <Option name="Shrinkage" modified="No">1.000000e+00</Option>
    <Option name="AdaBoostBeta" modified="Yes">5.000000e-01</Option>
    <Option name="UseRandomisedTrees" modified="No">False</Option>
    <Option name="UseNvars" modified="No">3</Option>
    <Option name="UsePoissonNvars" modified="No">True</Option>
    <Option name="BaggedSampleFraction" modified="No">6.000000e-01</Option>
    <Option name="UseYesNoLeaf" modified="Yes">True</Option>
    <Option name="NegWeightTreatment" modified="No">inverseboostnegweights</Option>
    <Option name="Css" modified="No">1.000000e+00</Option>
    <Option name="Cts_sb" modified="No">1.000000e+00</Option>
    <Option name="Ctb_ss" modified="No">1.000000e+00</Option>
    <Option name="Cbb" modified="No">1.000000e+00</Option>
    <Option name="NodePurityLimit" modified="No">5.000000e-01</Option>
    <Option name="SeparationType" modified="Yes">giniindex</Option>
    <Option name="RegressionLossFunctionBDTG" modified="No">huber</Option>
    <Option name="HuberQuantile" modified="No">7.000000e-01</Option>
    <Option name="DoBoostMonitor" modified="No">False</Option>
    <Option name="UseFisherCuts" modified="No">False</Option>
    <Option name="MinLinCorrForFisher" modified="No">8.000000e-01</Option>
    <Option name="UseExclusiveVars" modified="No">False</Option>
    <Option name="DoPreselection" modified="No">False</Option>
    <Option name="SigToBkgFraction" modified="No">1.000000e+00</Option>
    <Option name="PruneMethod" modified="Yes">costcomplexity</Option>
    <Option name="PruneStrength" modified="Yes">5.000000e+00</Option>
    <Option name="PruningValFraction" modified="No">5.000000e-01</Option>
    <Option name="SkipNormalization" modified="Yes">True</Option>
    <Option name="nEventsMin" modified="No">0</Option>
    <Option name="UseBaggedGrad" modified="No">False</Option>
    <Option name="GradBaggingFraction" modified="No">6.000000e-01</Option>
    <Option name="UseNTrainEvents" modified="No">0</Option>
    <Option name="NNodesMax" modified="No">0</Option>
  </Options>
  <Variables NVar="6">
    <Variable VarIndex="0" Expression="MRSW" Label="MRSW" Title="MRSW" Unit="" Internal="MRSW" Type="F" Min="-2.18769813e+00" Max="3.63953896e+01"/>
    <Variable VarIndex="1" Expression="MRSL" Label="MRSL" Title="MRSL" Unit="" Internal="MRSL" Type="F" Min="-1.84515011e+00" Max="2.50688953e+01"/>
    <Variable VarIndex="2" Expression="MRSWO" Label="MRSWO" Title="MRSWO" Unit="" Internal="MRSWO" Type="F" Min="-1.37190795e+00" Max="6.42231274e+00"/>
    <Variable VarIndex="3" Expression="MRSLO" Label="MRSLO" Title="MRSLO" Unit="" Internal="MRSLO" Type="F" Min="-1.21191990e+00" Max="4.57133913e+00"/>
    <Variable VarIndex="4" Expression="Xmax" Label="Xmax" Title="Xmax" Unit="" Internal="Xmax" Type="F" Min="1.41453336e-03" Max="7.92515747e+02"/>
    <Variable VarIndex="5" Expression="dE_E" Label="dE_E" Title="dE_E" Unit="" Internal="dE_E" Type="F" Min="1.50210763e-04" Max="4.94299531e-01"/>
  </Variables>
  <Classes NClass="2">
    <Class Name="Signal" Index="0"/>
    <Class Name="Background" Index="1"/>
  </Classes>
  <Transformations NTransformations="0"/>
  <MVAPdfs/>
  <Weights NTrees="60" AnalysisType="0">
    <BinaryTree type="DecisionTree" boostWeight="8.6256010330649913e-01" itree="0">
      <Node pos="s" depth="0" NCoef="0" IVar="0" Cut="8.6838805675506592e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.3333334326744080e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="4" Cut="3.9647866821289062e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.6932282447814941e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="3" Cut="-3.8798248767852783e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.3874115943908691e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="-1" Cut="3.6509469604492188e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.8992766141891479e-01" nType="1"/>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.1033086180686951e-01" nType="-1"/>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="5.0579275512695312e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="2.2677257657051086e-01" nType="-1"/>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="-1" Cut="3.8552764058113098e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3408216685056686e-02" nType="-1"/>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="7.0906639317514975e-01" itree="1">
      <Node pos="s" depth="0" NCoef="0" IVar="0" Cut="1.6324095726013184e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.7284204363822937e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="1" Cut="2.5836958885192871e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1506745815277100e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="4" Cut="3.6475933837890625e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.5984997749328613e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="4" Cut="2.6367410278320312e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.8900036811828613e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="4" Cut="3.2032150268554688e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.3142617940902710e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="-1" Cut="-6.8324297666549683e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="8.4918451309204102e-01" nType="1"/>
                <Node pos="r" depth="5" NCoef="0" IVar="4" Cut="3.3786364746093750e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.5284037590026855e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="-1" Cut="-6.8892031908035278e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="8.2673597335815430e-01" nType="1"/>
                  <Node pos="r" depth="6" NCoef="0" IVar="2" Cut="-6.3193911314010620e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0799500942230225e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.9628113508224487e-01" nType="1"/>
                    <Node pos="r" depth="7" NCoef="0" IVar="-1" Cut="-7.8740406036376953e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.2012435197830200e-01" nType="-1"/>
                  </Node>
                </Node>
              </Node>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.5897015929222107e-01" nType="-1"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="4" Cut="4.9847607421875000e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.1605737805366516e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="0" Cut="4.9719381332397461e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.6667292714118958e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="2" Cut="-6.1973744630813599e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.5958086252212524e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.1142989397048950e-01" nType="1"/>
                  <Node pos="r" depth="6" NCoef="0" IVar="2" Cut="-8.5012060403823853e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0657576322555542e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.4466571807861328e-01" nType="1"/>
                    <Node pos="r" depth="7" NCoef="0" IVar="5" Cut="8.3040691912174225e-02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.6004790067672729e-01" nType="0">
                      <Node pos="l" depth="8" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3525537252426147e-01" nType="1"/>
                      <Node pos="r" depth="8" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.5229051113128662e-01" nType="-1"/>
                    </Node>
                  </Node>
                </Node>
                <Node pos="r" depth="5" NCoef="0" IVar="-1" Cut="6.8921953439712524e-02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="2.8732520341873169e-01" nType="-1"/>
              </Node>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="1.3491386175155640e-01" nType="-1"/>
            </Node>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="1.8016992136836052e-02" nType="-1"/>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="-1" Cut="2.3214409351348877e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="1.4987020753324032e-02" nType="-1"/>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="5.7783812104856302e-01" itree="2">
      <Node pos="s" depth="0" NCoef="0" IVar="0" Cut="2.0144202709197998e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.9934769272804260e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="3" Cut="-1.4385287463665009e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1132619380950928e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="4" Cut="3.5514401245117188e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.4751664400100708e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="0" Cut="-2.6459380984306335e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.5652126073837280e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="3.1552992761135101e-02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="8.0512553453445435e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="0" Cut="-1.0994701087474823e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.8603876829147339e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="5" Cut="7.8743986785411835e-02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.3508456945419312e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="-1" Cut="-6.0003751516342163e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.4641591310501099e-01" nType="1"/>
                  <Node pos="r" depth="6" NCoef="0" IVar="0" Cut="2.8332626819610596e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.4694443941116333e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.1157276630401611e-01" nType="1"/>
                    <Node pos="r" depth="7" NCoef="0" IVar="-1" Cut="3.1021759033203125e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.5174717903137207e-01" nType="-1"/>
                  </Node>
                </Node>
                <Node pos="r" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.9306017756462097e-01" nType="-1"/>
              </Node>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="4" Cut="4.2753207397460938e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.4364157319068909e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="5" Cut="3.6090757697820663e-02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1301056146621704e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="4" Cut="3.7588424682617188e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.8629369735717773e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="-1" Cut="3.9267330932617188e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.4154660701751709e-01" nType="1"/>
                  <Node pos="r" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.5657277107238770e-01" nType="-1"/>
                </Node>
                <Node pos="r" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.3891269564628601e-01" nType="-1"/>
              </Node>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="-4.9660703539848328e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.3219528198242188e-01" nType="-1"/>
            </Node>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.2338071614503860e-02" nType="-1"/>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="0.0000000000000000e+00" nType="-1"/>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="5.3179502502030795e-01" itree="3">
      <Node pos="s" depth="0" NCoef="0" IVar="0" Cut="2.0144202709197998e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.3116515874862671e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="1" Cut="2.5836958885192871e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2867996692657471e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="4" Cut="3.6475933837890625e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.5867916345596313e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="3" Cut="-6.9396841526031494e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.2945938110351562e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="1.2437223643064499e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.4279916286468506e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="5" Cut="2.8820902109146118e-02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.5476140975952148e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="5" Cut="1.4608825743198395e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.3331049680709839e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="3" Cut="-5.9174245595932007e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.0603066682815552e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="-1" Cut="-9.3102842569351196e-02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="8.7063086032867432e-01" nType="1"/>
                    <Node pos="r" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9662435054779053e-01" nType="-1"/>
                  </Node>
                  <Node pos="r" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.7410441040992737e-01" nType="-1"/>
                </Node>
                <Node pos="r" depth="5" NCoef="0" IVar="-1" Cut="1.5794783830642700e-02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.7662479281425476e-01" nType="-1"/>
              </Node>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="5" Cut="1.0617332160472870e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.8242029547691345e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="0" Cut="1.6230922937393188e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.8985000848770142e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.4579828977584839e-01" nType="1"/>
                <Node pos="r" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.6684777736663818e-01" nType="-1"/>
              </Node>
              <Node pos="r" depth="4" NCoef="0" IVar="1" Cut="-1.8607269227504730e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.4963350892066956e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="0" Cut="5.9609454870223999e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9836334586143494e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="2" Cut="-7.5252622365951538e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3284859657287598e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="-1" Cut="5.6547723710536957e-02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.2543964385986328e-01" nType="1"/>
                    <Node pos="r" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.8478845357894897e-01" nType="-1"/>
                  </Node>
                  <Node pos="r" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.7492665648460388e-01" nType="-1"/>
                </Node>
                <Node pos="r" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.2198825478553772e-01" nType="-1"/>
              </Node>
            </Node>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.2644562423229218e-02" nType="-1"/>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="0.0000000000000000e+00" nType="-1"/>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="5.0917372432041319e-01" itree="4">
      <Node pos="s" depth="0" NCoef="0" IVar="0" Cut="2.0144202709197998e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.6037811040878296e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="3" Cut="-1.4385287463665009e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.4566168785095215e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="4" Cut="5.0797943115234375e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.7112747430801392e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="5" Cut="1.0670554637908936e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.8411943912506104e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="1.0952951759099960e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.9496536254882812e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="5" Cut="9.7040385007858276e-02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.4634994268417358e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="4" Cut="3.6643948364257812e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.6587767601013184e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="5" Cut="3.8638155907392502e-02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.2286561727523804e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="3" Cut="-6.3618957996368408e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.0319128036499023e-01" nType="0">
                      <Node pos="l" depth="8" NCoef="0" IVar="-1" Cut="-6.4351421594619751e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="8.4185564517974854e-01" nType="1"/>
                      <Node pos="r" depth="8" NCoef="0" IVar="3" Cut="-7.1886312961578369e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.9765279293060303e-01" nType="0">
                        <Node pos="l" depth="9" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.4982583522796631e-01" nType="1"/>
                        <Node pos="r" depth="9" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.5354938507080078e-01" nType="-1"/>
                      </Node>
                    </Node>
                    <Node pos="r" depth="7" NCoef="0" IVar="4" Cut="3.3114886474609375e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3315907716751099e-01" nType="0">
                      <Node pos="l" depth="8" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.1031194925308228e-01" nType="1"/>
                      <Node pos="r" depth="8" NCoef="0" IVar="4" Cut="2.9994250488281250e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.3734335899353027e-01" nType="0">
                        <Node pos="l" depth="9" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3190195560455322e-01" nType="1"/>
                        <Node pos="r" depth="9" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.2020938396453857e-01" nType="-1"/>
                      </Node>
                    </Node>
                  </Node>
                  <Node pos="r" depth="6" NCoef="0" IVar="3" Cut="-4.5479577779769897e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0725364685058594e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.2252175807952881e-01" nType="1"/>
                    <Node pos="r" depth="7" NCoef="0" IVar="4" Cut="3.8467205810546875e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.6219468116760254e-01" nType="0">
                      <Node pos="l" depth="8" NCoef="0" IVar="5" Cut="4.1584376245737076e-02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2230131626129150e-01" nType="0">
                        <Node pos="l" depth="9" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.8045228719711304e-01" nType="1"/>
                        <Node pos="r" depth="9" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.1866552829742432e-01" nType="-1"/>
                      </Node>
                      <Node pos="r" depth="8" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.2168197631835938e-01" nType="-1"/>
                    </Node>
                  </Node>
                </Node>
                <Node pos="r" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.3198624849319458e-01" nType="-1"/>
              </Node>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="2.7342700958251953e-01" nType="-1"/>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.4283838719129562e-02" nType="-1"/>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="0.0000000000000000e+00" nType="-1"/>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="4.9019305227981841e-01" itree="5">
      <Node pos="s" depth="0" NCoef="0" IVar="0" Cut="2.0144202709197998e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.5267924666404724e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="1" Cut="2.5836958885192871e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2205139398574829e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="0" Cut="-8.2618124783039093e-02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.4268568754196167e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="5" Cut="2.7680555358529091e-02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.0566270351409912e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="4" Cut="3.9374114990234375e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.7569190263748169e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="-1" Cut="-6.9777983427047729e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.7745163440704346e-01" nType="1"/>
                <Node pos="r" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.7433748841285706e-01" nType="-1"/>
              </Node>
              <Node pos="r" depth="4" NCoef="0" IVar="3" Cut="-6.2641698122024536e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.3489399552345276e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0826841592788696e-01" nType="1"/>
                <Node pos="r" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.4616971015930176e-01" nType="-1"/>
              </Node>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="1" Cut="8.4971189498901367e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9995765089988708e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="3" Cut="-7.8527897596359253e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3735727071762085e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="3" Cut="-6.5338194370269775e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.7702004909515381e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="-1" Cut="-2.9861664772033691e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.3611104488372803e-01" nType="1"/>
                  <Node pos="r" depth="6" NCoef="0" IVar="5" Cut="3.9723731577396393e-02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.7799178957939148e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="5" Cut="9.0328618884086609e-02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.4678785800933838e-01" nType="0">
                      <Node pos="l" depth="8" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.5212681293487549e-01" nType="1"/>
                      <Node pos="r" depth="8" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.6743098497390747e-01" nType="-1"/>
                    </Node>
                    <Node pos="r" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.5965499281883240e-01" nType="-1"/>
                  </Node>
                </Node>
                <Node pos="r" depth="5" NCoef="0" IVar="5" Cut="5.5708095431327820e-02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.4705462455749512e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.8441849946975708e-01" nType="1"/>
                  <Node pos="r" depth="6" NCoef="0" IVar="5" Cut="9.9831797182559967e-02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.6669078469276428e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1921230554580688e-01" nType="1"/>
                    <Node pos="r" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="2.4284492433071136e-01" nType="-1"/>
                  </Node>
                </Node>
              </Node>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.1702840328216553e-01" nType="-1"/>
            </Node>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1144760102033615e-02" nType="-1"/>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="0.0000000000000000e+00" nType="-1"/>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="4.7583397299609798e-01" itree="6">
      <Node pos="s" depth="0" NCoef="0" IVar="0" Cut="2.0144202709197998e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.6124070882797241e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="1" Cut="2.5836958885192871e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2019131183624268e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="0" Cut="1.1969403028488159e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3666460514068604e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="2" Cut="-9.6484589576721191e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.5286103487014771e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="2" Cut="-8.2935637235641479e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.6580448150634766e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="-1" Cut="6.2483433634042740e-02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.7110975980758667e-01" nType="1"/>
                <Node pos="r" depth="5" NCoef="0" IVar="4" Cut="4.7329559326171875e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3770357370376587e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="5" Cut="6.9821007549762726e-02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.5504167079925537e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="0" Cut="-7.0844627916812897e-02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.0884457826614380e-01" nType="0">
                      <Node pos="l" depth="8" NCoef="0" IVar="-1" Cut="1.2115045636892319e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.4342679977416992e-01" nType="1"/>
                      <Node pos="r" depth="8" NCoef="0" IVar="3" Cut="-8.0155146121978760e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.6076401472091675e-01" nType="0">
                        <Node pos="l" depth="9" NCoef="0" IVar="2" Cut="-5.8295136690139771e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.1349660158157349e-01" nType="0">
                          <Node pos="l" depth="10" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.2831284999847412e-01" nType="1"/>
                          <Node pos="r" depth="10" NCoef="0" IVar="2" Cut="-6.7785161733627319e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3447675704956055e-01" nType="0">
                            <Node pos="l" depth="11" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.3643866777420044e-01" nType="1"/>
                            <Node pos="r" depth="11" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.3060871958732605e-01" nType="-1"/>
                          </Node>
                        </Node>
                        <Node pos="r" depth="9" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.0456876158714294e-01" nType="-1"/>
                      </Node>
                    </Node>
                    <Node pos="r" depth="7" NCoef="0" IVar="0" Cut="-6.3205248117446899e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0804543495178223e-01" nType="0">
                      <Node pos="l" depth="8" NCoef="0" IVar="0" Cut="-2.8084346652030945e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.4152572154998779e-01" nType="0">
                        <Node pos="l" depth="9" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.4220967292785645e-01" nType="1"/>
                        <Node pos="r" depth="9" NCoef="0" IVar="3" Cut="-4.8595777153968811e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0956082344055176e-01" nType="0">
                          <Node pos="l" depth="10" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.8508356809616089e-01" nType="1"/>
                          <Node pos="r" depth="10" NCoef="0" IVar="3" Cut="-5.7665669918060303e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.5725363492965698e-01" nType="0">
                            <Node pos="l" depth="11" NCoef="0" IVar="0" Cut="4.0336497128009796e-02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1214659214019775e-01" nType="0">
                              <Node pos="l" depth="12" NCoef="0" IVar="4" Cut="3.6027163696289062e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.9524381160736084e-01" nType="0">
                                <Node pos="l" depth="13" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="8.6024737358093262e-01" nType="1"/>
                                <Node pos="r" depth="13" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.2161542177200317e-01" nType="-1"/>
                              </Node>
                              <Node pos="r" depth="12" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.7485498189926147e-01" nType="-1"/>
                            </Node>
                            <Node pos="r" depth="11" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.0376464128494263e-01" nType="-1"/>
                          </Node>
                        </Node>
                      </Node>
                      <Node pos="r" depth="8" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.4625464677810669e-01" nType="-1"/>
                    </Node>
                  </Node>
                  <Node pos="r" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.6650690436363220e-01" nType="-1"/>
                </Node>
              </Node>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.4325829148292542e-01" nType="-1"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.6221799254417419e-01" nType="-1"/>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="8.0883480608463287e-02" nType="-1"/>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="0.0000000000000000e+00" nType="-1"/>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="4.6076890549790661e-01" itree="7">
      <Node pos="s" depth="0" NCoef="0" IVar="0" Cut="2.0144202709197998e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.8638620972633362e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="1" Cut="2.1550979614257812e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3856253623962402e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="2" Cut="-4.6943846344947815e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.5275017023086548e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="3" Cut="-8.5492318868637085e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.7447582483291626e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="-6.7950278520584106e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.6340889930725098e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="2" Cut="-6.7506915330886841e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.5362951755523682e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="0" Cut="-2.1598853170871735e-02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.3899940252304077e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="8.6654472351074219e-01" nType="1"/>
                  <Node pos="r" depth="6" NCoef="0" IVar="0" Cut="6.1888343095779419e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.8084529638290405e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="8.1945377588272095e-01" nType="1"/>
                    <Node pos="r" depth="7" NCoef="0" IVar="3" Cut="-6.3999766111373901e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.7250986099243164e-01" nType="0">
                      <Node pos="l" depth="8" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.5038323402404785e-01" nType="1"/>
                      <Node pos="r" depth="8" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.7044513225555420e-01" nType="-1"/>
                    </Node>
                  </Node>
                </Node>
                <Node pos="r" depth="5" NCoef="0" IVar="1" Cut="7.4738305807113647e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9309161305427551e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="2" Cut="-8.0761390924453735e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.2087017297744751e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="8.3017462491989136e-01" nType="1"/>
                    <Node pos="r" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.6808975934982300e-01" nType="-1"/>
                  </Node>
                  <Node pos="r" depth="6" NCoef="0" IVar="4" Cut="3.2050387573242188e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.5834562182426453e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.2803441286087036e-01" nType="1"/>
                    <Node pos="r" depth="7" NCoef="0" IVar="4" Cut="3.3632672119140625e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.1526314616203308e-01" nType="0">
                      <Node pos="l" depth="8" NCoef="0" IVar="2" Cut="-7.2706460952758789e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.8245891928672791e-01" nType="0">
                        <Node pos="l" depth="9" NCoef="0" IVar="1" Cut="-1.2412859499454498e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.5052816867828369e-01" nType="0">
                          <Node pos="l" depth="10" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.4240229129791260e-01" nType="1"/>
                          <Node pos="r" depth="10" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.9435076713562012e-01" nType="-1"/>
                        </Node>
                        <Node pos="r" depth="9" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.3973246812820435e-01" nType="-1"/>
                      </Node>
                      <Node pos="r" depth="8" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="2.6047208905220032e-01" nType="-1"/>
                    </Node>
                  </Node>
                </Node>
              </Node>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="2" Cut="-2.7795699238777161e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.7122201323509216e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.4565676450729370e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="2" Cut="-4.1065701842308044e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.1595089435577393e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2339935302734375e-01" nType="1"/>
                <Node pos="r" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.2679286599159241e-01" nType="-1"/>
              </Node>
            </Node>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="1.6820845007896423e-01" nType="-1"/>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="0.0000000000000000e+00" nType="-1"/>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="4.8602903297658073e-01" itree="8">
      <Node pos="s" depth="0" NCoef="0" IVar="0" Cut="2.0144202709197998e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.8483106493949890e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="4" Cut="2.2755514526367188e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2874052524566650e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="2" Cut="-4.6943846344947815e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.4201787710189819e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="3" Cut="-8.7529450654983521e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.6633812189102173e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="8.1290602684020996e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="2" Cut="-9.6095174551010132e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.4755365848541260e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="1" Cut="-7.2247993946075439e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.6695938110351562e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="1" Cut="-5.9541549533605576e-02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.8128333091735840e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="-1" Cut="-7.5825947523117065e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.8128246068954468e-01" nType="1"/>
                    <Node pos="r" depth="7" NCoef="0" IVar="2" Cut="-8.4125918149948120e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.4822099208831787e-01" nType="0">
                      <Node pos="l" depth="8" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.9057705402374268e-01" nType="1"/>
                      <Node pos="r" depth="8" NCoef="0" IVar="2" Cut="-7.8995257616043091e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2286547422409058e-01" nType="0">
                        <Node pos="l" depth="9" NCoef="0" IVar="0" Cut="-2.2097066044807434e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.5379277467727661e-01" nType="0">
                          <Node pos="l" depth="10" NCoef="0" IVar="2" Cut="-6.2926179170608521e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.9974318742752075e-01" nType="0">
                            <Node pos="l" depth="11" NCoef="0" IVar="-1" Cut="2.7187249064445496e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.2454231977462769e-01" nType="1"/>
                            <Node pos="r" depth="11" NCoef="0" IVar="4" Cut="4.1010314941406250e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9145615100860596e-01" nType="0">
                              <Node pos="l" depth="12" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.3099545240402222e-01" nType="1"/>
                              <Node pos="r" depth="12" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.9155146479606628e-01" nType="-1"/>
                            </Node>
                          </Node>
                          <Node pos="r" depth="10" NCoef="0" IVar="3" Cut="-4.5850336551666260e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.3996322154998779e-01" nType="0">
                            <Node pos="l" depth="11" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.9907146692276001e-01" nType="1"/>
                            <Node pos="r" depth="11" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="2.5400778651237488e-01" nType="-1"/>
                          </Node>
                        </Node>
                        <Node pos="r" depth="9" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="2.9838612675666809e-01" nType="-1"/>
                      </Node>
                    </Node>
                  </Node>
                  <Node pos="r" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.4220460057258606e-01" nType="-1"/>
                </Node>
                <Node pos="r" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.1376859545707703e-01" nType="-1"/>
              </Node>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="3" Cut="-4.9364218115806580e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.4658440351486206e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="3" Cut="-6.4509731531143188e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0423365831375122e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.8845345973968506e-01" nType="1"/>
                <Node pos="r" depth="5" NCoef="0" IVar="1" Cut="-5.7181477546691895e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.7646058201789856e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2252084016799927e-01" nType="1"/>
                  <Node pos="r" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="2.2146114706993103e-01" nType="-1"/>
                </Node>
              </Node>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="2.4384731054306030e-01" nType="-1"/>
            </Node>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="2.8987944126129150e-01" nType="-1"/>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="0.0000000000000000e+00" nType="-1"/>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="3.9242887286620576e-01" itree="9">
      <Node pos="s" depth="0" NCoef="0" IVar="0" Cut="2.0144202709197998e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.7695970535278320e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="0" Cut="1.1556642055511475e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1334083080291748e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="4" Cut="3.9647866821289062e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3006845712661743e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="3" Cut="-3.2695007324218750e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.6148570775985718e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.6398748159408569e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="2" Cut="-9.0892809629440308e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3965073823928833e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="5" Cut="3.7420321255922318e-02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.6743341684341431e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="3" Cut="-4.7668364644050598e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.1023759841918945e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="8.5561871528625488e-01" nType="1"/>
                    <Node pos="r" depth="7" NCoef="0" IVar="1" Cut="4.9830701947212219e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.7292973995208740e-01" nType="0">
                      <Node pos="l" depth="8" NCoef="0" IVar="3" Cut="-8.0486446619033813e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.2173867225646973e-01" nType="0">
                        <Node pos="l" depth="9" NCoef="0" IVar="4" Cut="3.3870050048828125e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.9151383638381958e-01" nType="0">
                          <Node pos="l" depth="10" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="8.3141767978668213e-01" nType="1"/>
                          <Node pos="r" depth="10" NCoef="0" IVar="4" Cut="3.2249618530273438e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.3051921129226685e-01" nType="0">
                            <Node pos="l" depth="11" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.6543432474136353e-01" nType="1"/>
                            <Node pos="r" depth="11" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.3307495117187500e-01" nType="-1"/>
                          </Node>
                        </Node>
                        <Node pos="r" depth="9" NCoef="0" IVar="4" Cut="3.3501541137695312e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.8940604925155640e-01" nType="0">
                          <Node pos="l" depth="10" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.4046988487243652e-01" nType="1"/>
                          <Node pos="r" depth="10" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.4613078236579895e-01" nType="-1"/>
                        </Node>
                      </Node>
                      <Node pos="r" depth="8" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.3150845766067505e-01" nType="-1"/>
                    </Node>
                  </Node>
                  <Node pos="r" depth="6" NCoef="0" IVar="3" Cut="-6.3669973611831665e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.8668307065963745e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="1" Cut="-5.5303931236267090e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.9899049997329712e-01" nType="0">
                      <Node pos="l" depth="8" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.1151733398437500e-01" nType="1"/>
                      <Node pos="r" depth="8" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.8419809341430664e-01" nType="-1"/>
                    </Node>
                    <Node pos="r" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.0428444743156433e-01" nType="-1"/>
                  </Node>
                </Node>
                <Node pos="r" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.5414698719978333e-01" nType="-1"/>
              </Node>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="3" Cut="-3.0061474442481995e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.7294005751609802e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="2" Cut="-5.3466361761093140e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1550525426864624e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="5" Cut="8.2622654736042023e-02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.7616662979125977e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="-1" Cut="1.6491313278675079e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.6075772047042847e-01" nType="1"/>
                  <Node pos="r" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.4107821583747864e-01" nType="-1"/>
                </Node>
                <Node pos="r" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.2773920893669128e-01" nType="-1"/>
              </Node>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="1.3188627362251282e-01" nType="-1"/>
            </Node>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="8.3628103137016296e-02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.6594241857528687e-01" nType="-1"/>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="0.0000000000000000e+00" nType="-1"/>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="4.4743948797449284e-01" itree="10">
      <Node pos="s" depth="0" NCoef="0" IVar="0" Cut="2.0144202709197998e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0278210639953613e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="1" Cut="2.1550979614257812e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3578531742095947e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="1" Cut="1.2468652725219727e+00" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.4573816061019897e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.9068300724029541e-01" nType="1"/>
            <Node pos="r" depth="3" NCoef="0" IVar="4" Cut="4.2568576049804688e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3204381465911865e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="1" Cut="1.9900664687156677e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.5707210302352905e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="1" Cut="3.2472020387649536e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.2667107582092285e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="9.4856077432632446e-01" nType="1"/>
                  <Node pos="r" depth="6" NCoef="0" IVar="4" Cut="3.5108709716796875e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.5276310443878174e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.4538538455963135e-01" nType="1"/>
                    <Node pos="r" depth="7" NCoef="0" IVar="5" Cut="5.7483788579702377e-02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.7977322340011597e-01" nType="0">
                      <Node pos="l" depth="8" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.4301341772079468e-01" nType="1"/>
                      <Node pos="r" depth="8" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.1620794534683228e-01" nType="-1"/>
                    </Node>
                  </Node>
                </Node>
                <Node pos="r" depth="5" NCoef="0" IVar="1" Cut="-8.1426137685775757e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2220678329467773e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="-1" Cut="-1.0939228534698486e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.8076401948928833e-01" nType="1"/>
                  <Node pos="r" depth="6" NCoef="0" IVar="2" Cut="-5.8538180589675903e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9731037020683289e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="2" Cut="-4.7443997859954834e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.7683151960372925e-01" nType="0">
                      <Node pos="l" depth="8" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="8.0069589614868164e-01" nType="1"/>
                      <Node pos="r" depth="8" NCoef="0" IVar="2" Cut="-3.7955802679061890e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.7804704308509827e-01" nType="0">
                        <Node pos="l" depth="9" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.3917911052703857e-01" nType="1"/>
                        <Node pos="r" depth="9" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="2.9947873950004578e-01" nType="-1"/>
                      </Node>
                    </Node>
                    <Node pos="r" depth="7" NCoef="0" IVar="0" Cut="3.0709233880043030e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.5421597361564636e-01" nType="0">
                      <Node pos="l" depth="8" NCoef="0" IVar="5" Cut="1.0456780344247818e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0066083669662476e-01" nType="0">
                        <Node pos="l" depth="9" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.9259437322616577e-01" nType="1"/>
                        <Node pos="r" depth="9" NCoef="0" IVar="0" Cut="-3.1720690429210663e-02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.4287699460983276e-01" nType="0">
                          <Node pos="l" depth="10" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.3480806350708008e-01" nType="1"/>
                          <Node pos="r" depth="10" NCoef="0" IVar="1" Cut="-1.6633722186088562e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.8252690434455872e-01" nType="0">
                            <Node pos="l" depth="11" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2042269706726074e-01" nType="1"/>
                            <Node pos="r" depth="11" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="2.5957971811294556e-01" nType="-1"/>
                          </Node>
                        </Node>
                      </Node>
                      <Node pos="r" depth="8" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="2.4161459505558014e-01" nType="-1"/>
                    </Node>
                  </Node>
                </Node>
              </Node>
              <Node pos="r" depth="4" NCoef="0" IVar="0" Cut="5.1429146528244019e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.3009886145591736e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="4" Cut="4.6475512695312500e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0954926013946533e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.3696837425231934e-01" nType="1"/>
                  <Node pos="r" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.0934622287750244e-01" nType="-1"/>
                </Node>
                <Node pos="r" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="2.1978317201137543e-01" nType="-1"/>
              </Node>
            </Node>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="2.3504465818405151e-01" nType="-1"/>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="0.0000000000000000e+00" nType="-1"/>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="3.9370118622205674e-01" itree="11">
      <Node pos="s" depth="0" NCoef="0" IVar="0" Cut="2.0144202709197998e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.8150363564491272e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="0" Cut="7.4290347099304199e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0841528177261353e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="4" Cut="2.5737930297851562e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3008174896240234e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="3" Cut="-8.5585862398147583e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.4207003116607666e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.8463375568389893e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="2" Cut="-5.8652043342590332e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2514636516571045e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="0" Cut="-2.0935703068971634e-02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.2474411725997925e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="8.2270604372024536e-01" nType="1"/>
                  <Node pos="r" depth="6" NCoef="0" IVar="3" Cut="-6.4448523521423340e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.6774574518203735e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="8.0193400382995605e-01" nType="1"/>
                    <Node pos="r" depth="7" NCoef="0" IVar="2" Cut="-4.9054366350173950e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.8933780193328857e-01" nType="0">
                      <Node pos="l" depth="8" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.3908797502517700e-01" nType="1"/>
                      <Node pos="r" depth="8" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.8983216881752014e-01" nType="-1"/>
                    </Node>
                  </Node>
                </Node>
                <Node pos="r" depth="5" NCoef="0" IVar="2" Cut="-6.3343811035156250e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9124938249588013e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="2" Cut="-6.7045783996582031e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2275508642196655e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.2855329513549805e-01" nType="1"/>
                    <Node pos="r" depth="7" NCoef="0" IVar="2" Cut="-7.1423631906509399e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0317335128784180e-01" nType="0">
                      <Node pos="l" depth="8" NCoef="0" IVar="2" Cut="-7.5334680080413818e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3912431001663208e-01" nType="0">
                        <Node pos="l" depth="9" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.7805480957031250e-01" nType="1"/>
                        <Node pos="r" depth="9" NCoef="0" IVar="2" Cut="-7.9639583826065063e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0223362445831299e-01" nType="0">
                          <Node pos="l" depth="10" NCoef="0" IVar="0" Cut="-1.0604833364486694e+00" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.7619482278823853e-01" nType="0">
                            <Node pos="l" depth="11" NCoef="0" IVar="-1" Cut="-4.4259116053581238e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.3173419237136841e-01" nType="1"/>
                            <Node pos="r" depth="11" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.0150171518325806e-01" nType="-1"/>
                          </Node>
                          <Node pos="r" depth="10" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.4400096535682678e-01" nType="-1"/>
                        </Node>
                      </Node>
                      <Node pos="r" depth="8" NCoef="0" IVar="0" Cut="-1.9692276418209076e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.8356393575668335e-01" nType="0">
                        <Node pos="l" depth="9" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.5079007148742676e-01" nType="1"/>
                        <Node pos="r" depth="9" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="2.5899663567543030e-01" nType="-1"/>
                      </Node>
                    </Node>
                  </Node>
                  <Node pos="r" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.2830342650413513e-01" nType="-1"/>
                </Node>
              </Node>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.9334690570831299e-01" nType="-1"/>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="5" Cut="3.6553222686052322e-02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.2583093047142029e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="0" Cut="1.0865504741668701e+00" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.7335949540138245e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="4" Cut="3.1386859130859375e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.5514740943908691e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.4160555601119995e-01" nType="1"/>
                <Node pos="r" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.0269470214843750e-01" nType="-1"/>
              </Node>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.3607071638107300e-01" nType="-1"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="2.0096658170223236e-01" nType="-1"/>
          </Node>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="0.0000000000000000e+00" nType="-1"/>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="3.5335749295868979e-01" itree="12">
      <Node pos="s" depth="0" NCoef="0" IVar="0" Cut="2.0144202709197998e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.8784288763999939e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="4" Cut="4.6295541381835938e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1136201620101929e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="0" Cut="1.1556642055511475e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2722907066345215e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="0" Cut="-7.6435911655426025e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3996473550796509e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="-9.6279478073120117e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.4223259687423706e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="2" Cut="-6.1126738786697388e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2355992794036865e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="2" Cut="-5.4830396175384521e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.9189540147781372e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="-1" Cut="-9.3107059597969055e-02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.4619948863983154e-01" nType="1"/>
                  <Node pos="r" depth="6" NCoef="0" IVar="5" Cut="1.0559016466140747e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1946008205413818e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.8120529651641846e-01" nType="1"/>
                    <Node pos="r" depth="7" NCoef="0" IVar="5" Cut="5.9400819242000580e-02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.5892786979675293e-01" nType="0">
                      <Node pos="l" depth="8" NCoef="0" IVar="3" Cut="-5.9886187314987183e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.4120194911956787e-01" nType="0">
                        <Node pos="l" depth="9" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.4239579439163208e-01" nType="1"/>
                        <Node pos="r" depth="9" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.1963791847229004e-01" nType="-1"/>
                      </Node>
                      <Node pos="r" depth="8" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.4076982736587524e-01" nType="-1"/>
                    </Node>
                  </Node>
                </Node>
                <Node pos="r" depth="5" NCoef="0" IVar="4" Cut="3.2054046630859375e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.7814264893531799e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="0" Cut="-1.2735569477081299e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.1225455999374390e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="8.0583339929580688e-01" nType="1"/>
                    <Node pos="r" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.6766340732574463e-01" nType="-1"/>
                  </Node>
                  <Node pos="r" depth="6" NCoef="0" IVar="1" Cut="7.2279252111911774e-02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.3862187862396240e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="0" Cut="-1.6960597038269043e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1751327514648438e-01" nType="0">
                      <Node pos="l" depth="8" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.5482789278030396e-01" nType="1"/>
                      <Node pos="r" depth="8" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.1668888926506042e-01" nType="-1"/>
                    </Node>
                    <Node pos="r" depth="7" NCoef="0" IVar="0" Cut="-7.2048358619213104e-02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.6317047476768494e-01" nType="0">
                      <Node pos="l" depth="8" NCoef="0" IVar="0" Cut="-3.8074055314064026e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.4099071025848389e-01" nType="0">
                        <Node pos="l" depth="9" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.8745565414428711e-01" nType="1"/>
                        <Node pos="r" depth="9" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.1220939159393311e-01" nType="-1"/>
                      </Node>
                      <Node pos="r" depth="8" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="2.3709419369697571e-01" nType="-1"/>
                    </Node>
                  </Node>
                </Node>
              </Node>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="9.5153570175170898e-02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.2336985468864441e-01" nType="-1"/>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="5" Cut="5.8252699673175812e-02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.7639665603637695e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0212353467941284e-01" nType="1"/>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="2.9116627573966980e-01" nType="-1"/>
          </Node>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="0.0000000000000000e+00" nType="-1"/>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="3.5053447163126489e-01" itree="13">
      <Node pos="s" depth="0" NCoef="0" IVar="0" Cut="2.0144202709197998e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9811467528343201e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="3" Cut="-2.9643389582633972e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1905578374862671e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="0" Cut="-1.0380040407180786e+00" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3407973051071167e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="0" Cut="-3.8371306657791138e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.4289412498474121e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="5" Cut="2.7550434693694115e-02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.2854647636413574e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="2" Cut="-8.2799321413040161e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.3179495334625244e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="1.0000000000000000e+00" nType="1"/>
                  <Node pos="r" depth="6" NCoef="0" IVar="0" Cut="-5.4178047180175781e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.0366779565811157e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.7410507202148438e-01" nType="1"/>
                    <Node pos="r" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.4573456048965454e-01" nType="-1"/>
                  </Node>
                </Node>
                <Node pos="r" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.4838577508926392e-01" nType="-1"/>
              </Node>
              <Node pos="r" depth="4" NCoef="0" IVar="3" Cut="-4.7824040055274963e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2192831039428711e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="2" Cut="-5.6360989809036255e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.1754202842712402e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.3334884643554688e-01" nType="1"/>
                  <Node pos="r" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.2264908552169800e-01" nType="-1"/>
                </Node>
                <Node pos="r" depth="5" NCoef="0" IVar="1" Cut="3.1078103184700012e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0265717506408691e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="0" Cut="5.6585669517517090e-02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2900916337966919e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="1" Cut="-1.8022069334983826e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.7204848527908325e-01" nType="0">
                      <Node pos="l" depth="8" NCoef="0" IVar="-1" Cut="3.4975183105468750e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.8850654363632202e-01" nType="1"/>
                      <Node pos="r" depth="8" NCoef="0" IVar="3" Cut="-6.9988679885864258e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0497668981552124e-01" nType="0">
                        <Node pos="l" depth="9" NCoef="0" IVar="0" Cut="8.6265534162521362e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.5495679378509521e-01" nType="0">
                          <Node pos="l" depth="10" NCoef="0" IVar="-1" Cut="7.9702518880367279e-02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.5478903055191040e-01" nType="1"/>
                          <Node pos="r" depth="10" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.3754941225051880e-01" nType="-1"/>
                        </Node>
                        <Node pos="r" depth="9" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.6700147390365601e-01" nType="-1"/>
                      </Node>
                    </Node>
                    <Node pos="r" depth="7" NCoef="0" IVar="5" Cut="6.4125575125217438e-02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.2556294798851013e-01" nType="0">
                      <Node pos="l" depth="8" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.9101492166519165e-01" nType="1"/>
                      <Node pos="r" depth="8" NCoef="0" IVar="-1" Cut="-1.2131949514150620e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="2.9665639996528625e-01" nType="-1"/>
                    </Node>
                  </Node>
                  <Node pos="r" depth="6" NCoef="0" IVar="-1" Cut="3.7968957519531250e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.0455794334411621e-01" nType="-1"/>
                </Node>
              </Node>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.8337340950965881e-01" nType="-1"/>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="0" Cut="3.2903137803077698e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.5056936740875244e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.4779899120330811e-01" nType="1"/>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.2894476354122162e-02" nType="-1"/>
          </Node>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="0.0000000000000000e+00" nType="-1"/>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="3.3907492567238462e-01" itree="14">
      <Node pos="s" depth="0" NCoef="0" IVar="0" Cut="2.0144202709197998e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1062637567520142e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="3" Cut="-2.6591768860816956e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2937400341033936e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="4" Cut="4.6373132324218750e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.4565584659576416e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="1" Cut="2.2227852046489716e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.5873793363571167e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="5" Cut="1.2073864042758942e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.1002659797668457e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="2" Cut="-8.1818038225173950e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.5504825115203857e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.9681301116943359e-01" nType="1"/>
                  <Node pos="r" depth="6" NCoef="0" IVar="3" Cut="-5.0843954086303711e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.1627334356307983e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="1" Cut="8.5171848535537720e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.0904636383056641e-01" nType="0">
                      <Node pos="l" depth="8" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="8.9401173591613770e-01" nType="1"/>
                      <Node pos="r" depth="8" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.8667281866073608e-01" nType="-1"/>
                    </Node>
                    <Node pos="r" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9027875065803528e-01" nType="-1"/>
                  </Node>
                </Node>
                <Node pos="r" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.5480224490165710e-01" nType="-1"/>
              </Node>
              <Node pos="r" depth="4" NCoef="0" IVar="5" Cut="1.2445057742297649e-02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2936077117919922e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="4" Cut="3.1857290649414062e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.5945116281509399e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="1" Cut="-5.3256458044052124e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.6878211498260498e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="-1" Cut="8.1053435802459717e-02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="8.0280256271362305e-01" nType="1"/>
                    <Node pos="r" depth="7" NCoef="0" IVar="0" Cut="2.6286467909812927e-02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2069240808486938e-01" nType="0">
                      <Node pos="l" depth="8" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.6104326248168945e-01" nType="1"/>
                      <Node pos="r" depth="8" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.7776433825492859e-01" nType="-1"/>
                    </Node>
                  </Node>
                  <Node pos="r" depth="6" NCoef="0" IVar="0" Cut="-3.8743165135383606e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1594346761703491e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="-1" Cut="-7.0114117860794067e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.7436617612838745e-01" nType="1"/>
                    <Node pos="r" depth="7" NCoef="0" IVar="4" Cut="3.3740121459960938e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.7782430052757263e-01" nType="0">
                      <Node pos="l" depth="8" NCoef="0" IVar="2" Cut="-6.8502634763717651e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1881200075149536e-01" nType="0">
                        <Node pos="l" depth="9" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.8393969535827637e-01" nType="1"/>
                        <Node pos="r" depth="9" NCoef="0" IVar="0" Cut="6.2444484233856201e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.7515127062797546e-01" nType="0">
                          <Node pos="l" depth="10" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.0022902488708496e-01" nType="1"/>
                          <Node pos="r" depth="10" NCoef="0" IVar="-1" Cut="-5.9110051393508911e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.8765436410903931e-01" nType="-1"/>
                        </Node>
                      </Node>
                      <Node pos="r" depth="8" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.3147332072257996e-01" nType="-1"/>
                    </Node>
                  </Node>
                </Node>
                <Node pos="r" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="2.7555841207504272e-01" nType="-1"/>
              </Node>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.2056921124458313e-01" nType="-1"/>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="4" Cut="3.9233532714843750e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="2.9938197135925293e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2750718593597412e-01" nType="1"/>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.0212019830942154e-02" nType="-1"/>
          </Node>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="0.0000000000000000e+00" nType="-1"/>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="3.8026296414356031e-01" itree="15">
      <Node pos="s" depth="0" NCoef="0" IVar="3" Cut="-1.2398008257150650e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2608585357666016e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="2" Cut="-1.4340396225452423e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.4808831214904785e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="1" Cut="2.1977552771568298e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.5578243732452393e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="3" Cut="-2.8380894660949707e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.0205399990081787e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="1" Cut="3.0962023138999939e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.2928682565689087e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="8.6158412694931030e-01" nType="1"/>
                <Node pos="r" depth="5" NCoef="0" IVar="1" Cut="7.8660088777542114e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.0401481389999390e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="-1" Cut="1.2994500994682312e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.8254148960113525e-01" nType="1"/>
                  <Node pos="r" depth="6" NCoef="0" IVar="4" Cut="4.0025152587890625e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.4323422908782959e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.6107219457626343e-01" nType="1"/>
                    <Node pos="r" depth="7" NCoef="0" IVar="0" Cut="-1.1562909185886383e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.8643249273300171e-01" nType="0">
                      <Node pos="l" depth="8" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.5827322006225586e-01" nType="1"/>
                      <Node pos="r" depth="8" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.5341870784759521e-01" nType="-1"/>
                    </Node>
                  </Node>
                </Node>
              </Node>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.0717890858650208e-01" nType="-1"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="5" Cut="1.2445057742297649e-02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2251857519149780e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="2" Cut="-9.0681618452072144e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.4591721296310425e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="2" Cut="-7.8731524944305420e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.6726270914077759e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.9108190536499023e-01" nType="1"/>
                  <Node pos="r" depth="6" NCoef="0" IVar="4" Cut="3.7895288085937500e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3965038061141968e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="0" Cut="-2.8928047418594360e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.9490954875946045e-01" nType="0">
                      <Node pos="l" depth="8" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="8.2532459497451782e-01" nType="1"/>
                      <Node pos="r" depth="8" NCoef="0" IVar="2" Cut="-4.4244018197059631e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.5846649408340454e-01" nType="0">
                        <Node pos="l" depth="9" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.7788207530975342e-01" nType="1"/>
                        <Node pos="r" depth="9" NCoef="0" IVar="4" Cut="3.3573135375976562e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9592235684394836e-01" nType="0">
                          <Node pos="l" depth="10" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.7469525337219238e-01" nType="1"/>
                          <Node pos="r" depth="10" NCoef="0" IVar="3" Cut="-8.0446600914001465e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.0570232272148132e-01" nType="0">
                            <Node pos="l" depth="11" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1163226366043091e-01" nType="1"/>
                            <Node pos="r" depth="11" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="2.1505889296531677e-01" nType="-1"/>
                          </Node>
                        </Node>
                      </Node>
                    </Node>
                    <Node pos="r" depth="7" NCoef="0" IVar="4" Cut="4.3114627075195312e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.5291355252265930e-01" nType="0">
                      <Node pos="l" depth="8" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.8733856678009033e-01" nType="1"/>
                      <Node pos="r" depth="8" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.4366369247436523e-01" nType="-1"/>
                    </Node>
                  </Node>
                </Node>
                <Node pos="r" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.5528248548507690e-01" nType="-1"/>
              </Node>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.3811849355697632e-01" nType="-1"/>
            </Node>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.2778653502464294e-01" nType="-1"/>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.3089845478534698e-02" nType="-1"/>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="3.5472336021414358e-01" itree="16">
      <Node pos="s" depth="0" NCoef="0" IVar="3" Cut="-1.2398008257150650e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1034599542617798e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="4" Cut="4.3850878906250000e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2806979417800903e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="0" Cut="-2.5615081191062927e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.5029547214508057e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="1" Cut="-5.8270919322967529e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.2009900808334351e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="9.1093432903289795e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="1" Cut="1.6419744491577148e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.7568156719207764e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="3" Cut="-4.7437828779220581e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.4642179012298584e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="8.0723619461059570e-01" nType="1"/>
                  <Node pos="r" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.8741447925567627e-01" nType="-1"/>
                </Node>
                <Node pos="r" depth="5" NCoef="0" IVar="5" Cut="7.2791770100593567e-02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.7761511802673340e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.4151674509048462e-01" nType="1"/>
                  <Node pos="r" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.9641228318214417e-01" nType="-1"/>
                </Node>
              </Node>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="2" Cut="-2.8062418103218079e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1800167560577393e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.7978990077972412e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="1" Cut="2.1977552771568298e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9862295389175415e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="0" Cut="9.9994018673896790e-02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.7568490505218506e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.9434990882873535e-01" nType="1"/>
                  <Node pos="r" depth="6" NCoef="0" IVar="2" Cut="-5.2768641710281372e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9825328588485718e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.7905670404434204e-01" nType="1"/>
                    <Node pos="r" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.9015054702758789e-01" nType="-1"/>
                  </Node>
                </Node>
                <Node pos="r" depth="5" NCoef="0" IVar="3" Cut="-7.2052025794982910e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.5599988102912903e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="2" Cut="-6.1038035154342651e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1641011238098145e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="2" Cut="-4.8039239645004272e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.9045767784118652e-01" nType="0">
                      <Node pos="l" depth="8" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.8461939096450806e-01" nType="1"/>
                      <Node pos="r" depth="8" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.3406602740287781e-01" nType="-1"/>
                    </Node>
                    <Node pos="r" depth="7" NCoef="0" IVar="3" Cut="-8.6095494031906128e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.2406517267227173e-01" nType="0">
                      <Node pos="l" depth="8" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.7288062572479248e-01" nType="1"/>
                      <Node pos="r" depth="8" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.1245183944702148e-01" nType="-1"/>
                    </Node>
                  </Node>
                  <Node pos="r" depth="6" NCoef="0" IVar="1" Cut="-3.0021348968148232e-02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.9379224181175232e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="5" Cut="7.1683607995510101e-02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.7425085306167603e-01" nType="0">
                      <Node pos="l" depth="8" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.0073024034500122e-01" nType="1"/>
                      <Node pos="r" depth="8" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.6040651798248291e-01" nType="-1"/>
                    </Node>
                    <Node pos="r" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.1994661688804626e-01" nType="-1"/>
                  </Node>
                </Node>
              </Node>
            </Node>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="2" Cut="-4.8465505242347717e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.1995123028755188e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="5" Cut="7.7838905155658722e-02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.6570888161659241e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.6659263372421265e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.8892716169357300e-01" nType="-1"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="2.3078355193138123e-01" nType="-1"/>
          </Node>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="1.0340932756662369e-01" nType="-1"/>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="3.6325049904182766e-01" itree="17">
      <Node pos="s" depth="0" NCoef="0" IVar="4" Cut="1.8832165527343750e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2240568399429321e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="3" Cut="-1.4418780803680420e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3844815492630005e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="4" Cut="2.5244102478027344e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.5095505714416504e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.8697377443313599e-01" nType="1"/>
            <Node pos="r" depth="3" NCoef="0" IVar="0" Cut="1.4813867807388306e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3780227899551392e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="4" Cut="4.4035824584960938e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.5134665966033936e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="5" Cut="1.5909193456172943e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.7028412818908691e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="0" Cut="-2.6272046566009521e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.8920586109161377e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="4" Cut="3.6427386474609375e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.7641776800155640e-01" nType="0">
                      <Node pos="l" depth="8" NCoef="0" IVar="-1" Cut="-9.0204739570617676e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.7621823549270630e-01" nType="1"/>
                      <Node pos="r" depth="8" NCoef="0" IVar="4" Cut="3.9408270263671875e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.7120138406753540e-01" nType="0">
                        <Node pos="l" depth="9" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.5132451057434082e-01" nType="1"/>
                        <Node pos="r" depth="9" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.8551169037818909e-01" nType="-1"/>
                      </Node>
                    </Node>
                    <Node pos="r" depth="7" NCoef="0" IVar="0" Cut="-1.2433781474828720e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.4511737823486328e-01" nType="0">
                      <Node pos="l" depth="8" NCoef="0" IVar="1" Cut="-6.8879175186157227e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.7546818256378174e-01" nType="0">
                        <Node pos="l" depth="9" NCoef="0" IVar="4" Cut="4.0685656738281250e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.1655354499816895e-01" nType="0">
                          <Node pos="l" depth="10" NCoef="0" IVar="1" Cut="9.6429072320461273e-02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.5968292951583862e-01" nType="0">
                            <Node pos="l" depth="11" NCoef="0" IVar="-1" Cut="-4.8004475235939026e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.4909806251525879e-01" nType="1"/>
                            <Node pos="r" depth="11" NCoef="0" IVar="2" Cut="-6.3158380985260010e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.7756501436233521e-01" nType="0">
                              <Node pos="l" depth="12" NCoef="0" IVar="-1" Cut="-7.0134675502777100e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.9598114490509033e-01" nType="1"/>
                              <Node pos="r" depth="12" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.7247458100318909e-01" nType="-1"/>
                            </Node>
                          </Node>
                          <Node pos="r" depth="10" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.1875299811363220e-01" nType="-1"/>
                        </Node>
                        <Node pos="r" depth="9" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.9349758625030518e-01" nType="-1"/>
                      </Node>
                      <Node pos="r" depth="8" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.2903909683227539e-01" nType="-1"/>
                    </Node>
                  </Node>
                  <Node pos="r" depth="6" NCoef="0" IVar="5" Cut="1.8968586623668671e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.2725259065628052e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0555586814880371e-01" nType="1"/>
                    <Node pos="r" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.6462694406509399e-01" nType="-1"/>
                  </Node>
                </Node>
                <Node pos="r" depth="5" NCoef="0" IVar="4" Cut="5.0547644042968750e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.6597075462341309e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2729880809783936e-01" nType="1"/>
                  <Node pos="r" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.1932285428047180e-01" nType="-1"/>
                </Node>
              </Node>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="2.2046990692615509e-01" nType="-1"/>
            </Node>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="1.7031314969062805e-01" nType="-1"/>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="8.9542925357818604e-02" nType="-1"/>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="2.9243870506061631e-01" itree="18">
      <Node pos="s" depth="0" NCoef="0" IVar="4" Cut="1.8832165527343750e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1542371511459351e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="4" Cut="4.3993545532226562e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2857506275177002e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="5" Cut="2.0563805103302002e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.5788046121597290e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="0" Cut="1.4997119903564453e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.6994962692260742e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="4" Cut="2.8416867065429688e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.8216124773025513e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="-1" Cut="-7.2370237112045288e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.1306723356246948e-01" nType="1"/>
                <Node pos="r" depth="5" NCoef="0" IVar="4" Cut="2.9812637329101562e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.6857150793075562e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="4" Cut="3.2053027343750000e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.8216589689254761e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="8.0797469615936279e-01" nType="1"/>
                    <Node pos="r" depth="7" NCoef="0" IVar="4" Cut="3.3050714111328125e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.6245857477188110e-01" nType="0">
                      <Node pos="l" depth="8" NCoef="0" IVar="0" Cut="2.1481969952583313e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.8087795972824097e-01" nType="0">
                        <Node pos="l" depth="9" NCoef="0" IVar="-1" Cut="3.6414157104492188e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.2461781501770020e-01" nType="1"/>
                        <Node pos="r" depth="9" NCoef="0" IVar="5" Cut="5.6421440094709396e-02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2283012866973877e-01" nType="0">
                          <Node pos="l" depth="10" NCoef="0" IVar="-1" Cut="9.6420235931873322e-02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.8341038227081299e-01" nType="1"/>
                          <Node pos="r" depth="10" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.2082965373992920e-01" nType="-1"/>
                        </Node>
                      </Node>
                      <Node pos="r" depth="8" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.4592308998107910e-01" nType="-1"/>
                    </Node>
                  </Node>
                  <Node pos="r" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.9580082893371582e-01" nType="-1"/>
                </Node>
              </Node>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.8026592135429382e-01" nType="-1"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.4061393141746521e-01" nType="-1"/>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="0" Cut="4.8943114280700684e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.9416718482971191e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="2" Cut="-6.7952060699462891e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.5852541923522949e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.9578943252563477e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.2272058725357056e-01" nType="-1"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="2.3811131715774536e-01" nType="-1"/>
          </Node>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="1.2390296906232834e-01" nType="-1"/>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="3.0906215186095110e-01" itree="19">
      <Node pos="s" depth="0" NCoef="0" IVar="1" Cut="2.6849367618560791e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0530409812927246e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="4" Cut="4.3992245483398438e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1652753353118896e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="4" Cut="2.2194073486328125e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3476256132125854e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="1" Cut="-8.1597650051116943e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.4684597253799438e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="-1.0127091407775879e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.1546208858489990e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="1" Cut="-6.7247343063354492e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3172034025192261e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="3" Cut="-6.5899509191513062e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.4220861196517944e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="1" Cut="1.2447362393140793e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.0564565658569336e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="8.0891758203506470e-01" nType="1"/>
                    <Node pos="r" depth="7" NCoef="0" IVar="4" Cut="3.3397521972656250e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.5960941314697266e-01" nType="0">
                      <Node pos="l" depth="8" NCoef="0" IVar="-1" Cut="-7.5466692447662354e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.0534718036651611e-01" nType="1"/>
                      <Node pos="r" depth="8" NCoef="0" IVar="3" Cut="-8.1187349557876587e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.7883588075637817e-01" nType="0">
                        <Node pos="l" depth="9" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.2752521038055420e-01" nType="1"/>
                        <Node pos="r" depth="9" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.7890845537185669e-01" nType="-1"/>
                      </Node>
                    </Node>
                  </Node>
                  <Node pos="r" depth="6" NCoef="0" IVar="5" Cut="1.5975204110145569e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0872552394866943e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="4" Cut="3.8345886230468750e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3377628326416016e-01" nType="0">
                      <Node pos="l" depth="8" NCoef="0" IVar="5" Cut="2.6821872219443321e-02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.9925276041030884e-01" nType="0">
                        <Node pos="l" depth="9" NCoef="0" IVar="-1" Cut="-5.9332013130187988e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.9142383337020874e-01" nType="1"/>
                        <Node pos="r" depth="9" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.4109380245208740e-01" nType="-1"/>
                      </Node>
                      <Node pos="r" depth="8" NCoef="0" IVar="3" Cut="-5.0700610876083374e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.0297487378120422e-01" nType="0">
                        <Node pos="l" depth="9" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.4704749584197998e-01" nType="1"/>
                        <Node pos="r" depth="9" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="2.2294691205024719e-01" nType="-1"/>
                      </Node>
                    </Node>
                    <Node pos="r" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.7719374895095825e-01" nType="-1"/>
                  </Node>
                </Node>
                <Node pos="r" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.1725620627403259e-01" nType="-1"/>
              </Node>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.2150775194168091e-01" nType="-1"/>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="5" Cut="6.1098538339138031e-02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.2763140797615051e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1138049364089966e-01" nType="1"/>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="1.2421625852584839e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.5249561071395874e-01" nType="-1"/>
          </Node>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="1.5340657532215118e-01" nType="-1"/>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="3.9588110528969600e-01" itree="20">
      <Node pos="s" depth="0" NCoef="0" IVar="3" Cut="-1.2398008257150650e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0465923547744751e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="4" Cut="3.8293225097656250e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1587247848510742e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="0" Cut="4.3368750810623169e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.5291032791137695e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="3" Cut="-4.4875711202621460e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.0596632957458496e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="8.9417982101440430e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="3" Cut="-7.5903677940368652e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.5943965911865234e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="-1" Cut="-7.2924755513668060e-02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.3899298906326294e-01" nType="1"/>
                <Node pos="r" depth="5" NCoef="0" IVar="3" Cut="-5.0470143556594849e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0101172924041748e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="3" Cut="-5.6719928979873657e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.4459011554718018e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="8.4483414888381958e-01" nType="1"/>
                    <Node pos="r" depth="7" NCoef="0" IVar="4" Cut="3.3720751953125000e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.8473763465881348e-01" nType="0">
                      <Node pos="l" depth="8" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.8331193923950195e-01" nType="1"/>
                      <Node pos="r" depth="8" NCoef="0" IVar="1" Cut="-8.4507644176483154e-02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.0582621097564697e-01" nType="0">
                        <Node pos="l" depth="9" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.5955636501312256e-01" nType="1"/>
                        <Node pos="r" depth="9" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="2.8433915972709656e-01" nType="-1"/>
                      </Node>
                    </Node>
                  </Node>
                  <Node pos="r" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="2.8579965233802795e-01" nType="-1"/>
                </Node>
              </Node>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="3" Cut="-4.6587187051773071e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.5427364110946655e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="4" Cut="3.3687106323242188e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0131267309188843e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="3" Cut="-7.3462760448455811e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.0646146535873413e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.7258473634719849e-01" nType="1"/>
                  <Node pos="r" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.7285279631614685e-01" nType="-1"/>
                </Node>
                <Node pos="r" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.2809346914291382e-01" nType="-1"/>
              </Node>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="2.1924185752868652e-01" nType="-1"/>
            </Node>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="3" Cut="-5.8893197774887085e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.6515071392059326e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="3" Cut="-7.8394258022308350e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.4661971330642700e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="-5.7455331087112427e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.4321005344390869e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.7802204489707947e-01" nType="-1"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="3" Cut="-5.1402902603149414e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.7708050012588501e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="3" Cut="-4.4275507330894470e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.1693747043609619e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.9708917140960693e-01" nType="1"/>
                <Node pos="r" depth="5" NCoef="0" IVar="-1" Cut="2.7053752541542053e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.5299128293991089e-01" nType="-1"/>
              </Node>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="2.7408778667449951e-01" nType="-1"/>
            </Node>
          </Node>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="1.6710975766181946e-01" nType="-1"/>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="3.7100772589196501e-01" itree="21">
      <Node pos="s" depth="0" NCoef="0" IVar="4" Cut="2.1186167907714844e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1016563177108765e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="4" Cut="2.5235684204101562e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2158087491989136e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.8283655643463135e-01" nType="1"/>
          <Node pos="r" depth="2" NCoef="0" IVar="0" Cut="1.6324095726013184e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1084303855895996e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="4" Cut="4.0821026611328125e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2103048563003540e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="4" Cut="2.7018084716796875e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.5111950635910034e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="0" Cut="1.0887569189071655e+00" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.6521654129028320e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.3053002357482910e-01" nType="1"/>
                  <Node pos="r" depth="6" NCoef="0" IVar="3" Cut="-3.2989424467086792e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.4636377096176147e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.8384643793106079e-01" nType="1"/>
                    <Node pos="r" depth="7" NCoef="0" IVar="3" Cut="-7.2883576154708862e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2774304151535034e-01" nType="0">
                      <Node pos="l" depth="8" NCoef="0" IVar="4" Cut="3.7248593139648438e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.4698529243469238e-01" nType="0">
                        <Node pos="l" depth="9" NCoef="0" IVar="-1" Cut="9.6529811620712280e-02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.7889502048492432e-01" nType="1"/>
                        <Node pos="r" depth="9" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.6643185615539551e-01" nType="-1"/>
                      </Node>
                      <Node pos="r" depth="8" NCoef="0" IVar="0" Cut="4.9396845698356628e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.8080322146415710e-01" nType="0">
                        <Node pos="l" depth="9" NCoef="0" IVar="0" Cut="-9.1523021459579468e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2265298366546631e-01" nType="0">
                          <Node pos="l" depth="10" NCoef="0" IVar="3" Cut="-6.2876927852630615e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.6815850734710693e-01" nType="0">
                            <Node pos="l" depth="11" NCoef="0" IVar="4" Cut="3.7625131225585938e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.2635612487792969e-01" nType="0">
                              <Node pos="l" depth="12" NCoef="0" IVar="-1" Cut="3.3095785522460938e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.0689314603805542e-01" nType="1"/>
                              <Node pos="r" depth="12" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.7838443517684937e-01" nType="-1"/>
                            </Node>
                            <Node pos="r" depth="11" NCoef="0" IVar="2" Cut="-7.3831599950790405e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.4643202424049377e-01" nType="0">
                              <Node pos="l" depth="12" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.4463317394256592e-01" nType="1"/>
                              <Node pos="r" depth="12" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="2.5842827558517456e-01" nType="-1"/>
                            </Node>
                          </Node>
                          <Node pos="r" depth="10" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="2.5730034708976746e-01" nType="-1"/>
                        </Node>
                        <Node pos="r" depth="9" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.1675884127616882e-01" nType="-1"/>
                      </Node>
                    </Node>
                  </Node>
                </Node>
                <Node pos="r" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.3546844124794006e-01" nType="-1"/>
              </Node>
              <Node pos="r" depth="4" NCoef="0" IVar="5" Cut="3.5144660621881485e-02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.5454660058021545e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.9176820516586304e-01" nType="1"/>
                <Node pos="r" depth="5" NCoef="0" IVar="5" Cut="1.0299752652645111e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.1082701086997986e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.4994392395019531e-01" nType="1"/>
                  <Node pos="r" depth="6" NCoef="0" IVar="-1" Cut="3.7085074186325073e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.1241342425346375e-01" nType="-1"/>
                </Node>
              </Node>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="2.2673448920249939e-01" nType="-1"/>
          </Node>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="2.3222538828849792e-01" nType="-1"/>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="3.1706356994091628e-01" itree="22">
      <Node pos="s" depth="0" NCoef="0" IVar="4" Cut="4.3941531372070312e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0968044996261597e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="4" Cut="2.1317012023925781e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3411358594894409e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="2" Cut="-4.0956819057464600e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.4533559083938599e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="3" Cut="-8.6925429105758667e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.6324809789657593e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.6394617557525635e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="2" Cut="-5.7042121887207031e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.4662859439849854e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="-1" Cut="-5.0344675779342651e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.5270161628723145e-01" nType="1"/>
                <Node pos="r" depth="5" NCoef="0" IVar="4" Cut="2.8759841918945312e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1507318019866943e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.8958503007888794e-01" nType="1"/>
                  <Node pos="r" depth="6" NCoef="0" IVar="5" Cut="1.4647725224494934e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9632844328880310e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="3" Cut="-5.8848994970321655e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2120375633239746e-01" nType="0">
                      <Node pos="l" depth="8" NCoef="0" IVar="5" Cut="2.8006181120872498e-02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.9813684225082397e-01" nType="0">
                        <Node pos="l" depth="9" NCoef="0" IVar="-1" Cut="-7.8324383497238159e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.0509177446365356e-01" nType="1"/>
                        <Node pos="r" depth="9" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.0464818477630615e-01" nType="-1"/>
                      </Node>
                      <Node pos="r" depth="8" NCoef="0" IVar="5" Cut="5.9164982289075851e-02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.5329937338829041e-01" nType="0">
                        <Node pos="l" depth="9" NCoef="0" IVar="5" Cut="2.3875361308455467e-02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.8047610521316528e-01" nType="0">
                          <Node pos="l" depth="10" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.1619063615798950e-01" nType="1"/>
                          <Node pos="r" depth="10" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.8700860142707825e-01" nType="-1"/>
                        </Node>
                        <Node pos="r" depth="9" NCoef="0" IVar="-1" Cut="5.6939281523227692e-02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.6071860790252686e-01" nType="-1"/>
                      </Node>
                    </Node>
                    <Node pos="r" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.2884365320205688e-01" nType="-1"/>
                  </Node>
                </Node>
              </Node>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="4" Cut="3.7691534423828125e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.6148529648780823e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.3185119628906250e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="3.3310205078125000e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.7887185811996460e-01" nType="-1"/>
            </Node>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.0412238836288452e-01" nType="-1"/>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="2" Cut="-4.9667963385581970e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.9866927266120911e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="2" Cut="-6.3602185249328613e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.5682656764984131e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.6708335876464844e-01" nType="1"/>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.7321162223815918e-01" nType="-1"/>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="2.1590794622898102e-01" nType="-1"/>
        </Node>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="3.6143983586301548e-01" itree="23">
      <Node pos="s" depth="0" NCoef="0" IVar="1" Cut="1.6190339326858521e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1418906450271606e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="4" Cut="4.2595672607421875e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2603286504745483e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="1" Cut="9.9451172351837158e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.4711329936981201e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="1" Cut="7.3516571521759033e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.6362509727478027e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.9197722673416138e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="3" Cut="-6.5539097785949707e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.5037528276443481e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="1" Cut="4.4397164136171341e-02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.9128755331039429e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="8.7440842390060425e-01" nType="1"/>
                  <Node pos="r" depth="6" NCoef="0" IVar="5" Cut="1.2781706452369690e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.5266523361206055e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.3493832349777222e-01" nType="1"/>
                    <Node pos="r" depth="7" NCoef="0" IVar="2" Cut="-8.2303154468536377e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1005369424819946e-01" nType="0">
                      <Node pos="l" depth="8" NCoef="0" IVar="1" Cut="-7.6130539178848267e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.5188661813735962e-01" nType="0">
                        <Node pos="l" depth="9" NCoef="0" IVar="1" Cut="-2.9034170508384705e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.1829149723052979e-01" nType="0">
                          <Node pos="l" depth="10" NCoef="0" IVar="-1" Cut="6.3789106905460358e-02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.4475538730621338e-01" nType="1"/>
                          <Node pos="r" depth="10" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.8959159851074219e-01" nType="-1"/>
                        </Node>
                        <Node pos="r" depth="9" NCoef="0" IVar="2" Cut="-6.0572016239166260e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.3347424268722534e-01" nType="0">
                          <Node pos="l" depth="10" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0056201219558716e-01" nType="1"/>
                          <Node pos="r" depth="10" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.4972271323204041e-01" nType="-1"/>
                        </Node>
                      </Node>
                      <Node pos="r" depth="8" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.1630408763885498e-01" nType="-1"/>
                    </Node>
                  </Node>
                </Node>
                <Node pos="r" depth="5" NCoef="0" IVar="3" Cut="-5.8981204032897949e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9858409166336060e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="2" Cut="-6.6821223497390747e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.6780207157135010e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="-1" Cut="3.2450131225585938e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.9576352834701538e-01" nType="1"/>
                    <Node pos="r" depth="7" NCoef="0" IVar="5" Cut="5.2564144134521484e-02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.6167159080505371e-01" nType="0">
                      <Node pos="l" depth="8" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.6744021177291870e-01" nType="1"/>
                      <Node pos="r" depth="8" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.4800952672958374e-01" nType="-1"/>
                    </Node>
                  </Node>
                  <Node pos="r" depth="6" NCoef="0" IVar="5" Cut="6.5668433904647827e-02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.8582482933998108e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.6150722503662109e-01" nType="1"/>
                    <Node pos="r" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="2.7775278687477112e-01" nType="-1"/>
                  </Node>
                </Node>
              </Node>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="0" Cut="5.0838328897953033e-02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.1347599029541016e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.6302055120468140e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="2.2977903485298157e-01" nType="-1"/>
            </Node>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="3" Cut="-7.0817190408706665e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.5803889632225037e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="1" Cut="8.3192580938339233e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1983392238616943e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.9152873754501343e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="1" Cut="1.9798666238784790e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.5564973354339600e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.6906926631927490e-01" nType="1"/>
                <Node pos="r" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.3786797523498535e-01" nType="-1"/>
              </Node>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="2.7914220094680786e-01" nType="-1"/>
          </Node>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="2.8977644443511963e-01" nType="-1"/>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="3.4535450449878347e-01" itree="24">
      <Node pos="s" depth="0" NCoef="0" IVar="4" Cut="4.0802859497070312e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0737768411636353e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="4" Cut="3.9980383300781250e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3741937875747681e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.1008700132369995e-01" nType="1"/>
          <Node pos="r" depth="2" NCoef="0" IVar="5" Cut="3.9680514484643936e-02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2416819334030151e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="0" Cut="1.0436648875474930e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.6405735015869141e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="1" Cut="-5.3685957193374634e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.3759422302246094e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="3" Cut="-6.6090005636215210e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.9660598039627075e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="8.9833438396453857e-01" nType="1"/>
                  <Node pos="r" depth="6" NCoef="0" IVar="1" Cut="7.3195856809616089e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.3086432218551636e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="8.5828644037246704e-01" nType="1"/>
                    <Node pos="r" depth="7" NCoef="0" IVar="1" Cut="3.2484462857246399e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2138918638229370e-01" nType="0">
                      <Node pos="l" depth="8" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.5970981121063232e-01" nType="1"/>
                      <Node pos="r" depth="8" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.6231669783592224e-01" nType="-1"/>
                    </Node>
                  </Node>
                </Node>
                <Node pos="r" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.1851633787155151e-01" nType="-1"/>
              </Node>
              <Node pos="r" depth="4" NCoef="0" IVar="1" Cut="1.1594336032867432e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0294363498687744e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="1" Cut="-7.8009307384490967e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.6031244993209839e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="8.2907760143280029e-01" nType="1"/>
                  <Node pos="r" depth="6" NCoef="0" IVar="2" Cut="-4.6502643823623657e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0744724273681641e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="2" Cut="-6.4119935035705566e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.1857157945632935e-01" nType="0">
                      <Node pos="l" depth="8" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.2330796718597412e-01" nType="1"/>
                      <Node pos="r" depth="8" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9836197495460510e-01" nType="-1"/>
                    </Node>
                    <Node pos="r" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.0901798009872437e-01" nType="-1"/>
                  </Node>
                </Node>
                <Node pos="r" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="1.7171160876750946e-01" nType="-1"/>
              </Node>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="5" Cut="1.5962015837430954e-02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.5092958211898804e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="1" Cut="2.8386563062667847e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.4629665613174438e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.2450429201126099e-01" nType="1"/>
                <Node pos="r" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.4296216964721680e-01" nType="-1"/>
              </Node>
              <Node pos="r" depth="4" NCoef="0" IVar="5" Cut="2.1834531798958778e-02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.7751436233520508e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="0" Cut="1.3686822354793549e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.4687306880950928e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.6654620170593262e-01" nType="1"/>
                  <Node pos="r" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.1991139054298401e-01" nType="-1"/>
                </Node>
                <Node pos="r" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="2.0151114463806152e-01" nType="-1"/>
              </Node>
            </Node>
          </Node>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="3" Cut="-2.9797148704528809e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.3819427490234375e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="2" Cut="-4.7058540582656860e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.7996026277542114e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="4" Cut="4.5193029785156250e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2663350105285645e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.2676227092742920e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.5374265313148499e-01" nType="-1"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.3292356133460999e-01" nType="-1"/>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="1.0543289035558701e-01" nType="-1"/>
        </Node>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="2.9726910028214831e-01" itree="25">
      <Node pos="s" depth="0" NCoef="0" IVar="1" Cut="2.1519854068756104e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2464246749877930e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="3" Cut="-5.7444113492965698e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3143215179443359e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="2" Cut="-3.4003728628158569e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.5863952636718750e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="5" Cut="1.5178665518760681e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.7601082324981689e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="-7.2721308469772339e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.0098114013671875e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="4" Cut="2.6790356445312500e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.5359524488449097e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="4" Cut="3.1813684082031250e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.7289832830429077e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.8015816211700439e-01" nType="1"/>
                  <Node pos="r" depth="6" NCoef="0" IVar="4" Cut="4.2562545776367188e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.4374939203262329e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="2" Cut="-5.8939021825790405e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.8189076185226440e-01" nType="0">
                      <Node pos="l" depth="8" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.3824143409729004e-01" nType="1"/>
                      <Node pos="r" depth="8" NCoef="0" IVar="5" Cut="9.7216032445430756e-02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2560263872146606e-01" nType="0">
                        <Node pos="l" depth="9" NCoef="0" IVar="0" Cut="-1.6026211902499199e-02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.8877611160278320e-01" nType="0">
                          <Node pos="l" depth="10" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.4515831470489502e-01" nType="1"/>
                          <Node pos="r" depth="10" NCoef="0" IVar="4" Cut="3.5347155761718750e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1463502645492554e-01" nType="0">
                            <Node pos="l" depth="11" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.0967856645584106e-01" nType="1"/>
                            <Node pos="r" depth="11" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.9738029241561890e-01" nType="-1"/>
                          </Node>
                        </Node>
                        <Node pos="r" depth="9" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.1740117073059082e-01" nType="-1"/>
                      </Node>
                    </Node>
                    <Node pos="r" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.3284291028976440e-01" nType="-1"/>
                  </Node>
                </Node>
                <Node pos="r" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.9531373977661133e-01" nType="-1"/>
              </Node>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.2936056852340698e-01" nType="-1"/>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="3" Cut="-5.4419279098510742e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.8669642210006714e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="2" Cut="-7.7374911308288574e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2060699462890625e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="5" Cut="4.0748998522758484e-02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.6990724802017212e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="3" Cut="-4.3706542253494263e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.2136423587799072e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.8595644235610962e-01" nType="1"/>
                  <Node pos="r" depth="6" NCoef="0" IVar="1" Cut="1.1857150793075562e+00" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1195776462554932e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.1116814613342285e-01" nType="1"/>
                    <Node pos="r" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.3895441293716431e-01" nType="-1"/>
                  </Node>
                </Node>
                <Node pos="r" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9504676461219788e-01" nType="-1"/>
              </Node>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="7.3991930484771729e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.5611614584922791e-01" nType="-1"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.0163767933845520e-01" nType="-1"/>
          </Node>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.0699756741523743e-01" nType="-1"/>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="3.5229895678068268e-01" itree="26">
      <Node pos="s" depth="0" NCoef="0" IVar="0" Cut="4.8637726902961731e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.4190355539321899e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="3" Cut="-8.7392145395278931e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.6907176971435547e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.7844059467315674e-01" nType="1"/>
          <Node pos="r" depth="2" NCoef="0" IVar="3" Cut="-7.0807415246963501e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.5180186033248901e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="0" Cut="3.0014717578887939e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.7637757062911987e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.2531312704086304e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="4" Cut="2.9794479370117188e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.5890673398971558e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="5" Cut="2.0957592874765396e-02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.8405995368957520e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.3912012577056885e-01" nType="1"/>
                  <Node pos="r" depth="6" NCoef="0" IVar="5" Cut="7.3002226650714874e-02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.4295921325683594e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="2" Cut="-8.1195479631423950e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.3662189245223999e-01" nType="0">
                      <Node pos="l" depth="8" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="8.1733644008636475e-01" nType="1"/>
                      <Node pos="r" depth="8" NCoef="0" IVar="2" Cut="-6.7429572343826294e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.5340802669525146e-01" nType="0">
                        <Node pos="l" depth="9" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.3381614685058594e-01" nType="1"/>
                        <Node pos="r" depth="9" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.3895164132118225e-01" nType="-1"/>
                      </Node>
                    </Node>
                    <Node pos="r" depth="7" NCoef="0" IVar="2" Cut="-7.7705174684524536e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.5717880129814148e-01" nType="0">
                      <Node pos="l" depth="8" NCoef="0" IVar="0" Cut="-1.1382406949996948e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0670540332794189e-01" nType="0">
                        <Node pos="l" depth="9" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.2107509374618530e-01" nType="1"/>
                        <Node pos="r" depth="9" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.8406470417976379e-01" nType="-1"/>
                      </Node>
                      <Node pos="r" depth="8" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.5698986053466797e-01" nType="-1"/>
                    </Node>
                  </Node>
                </Node>
                <Node pos="r" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.9846935868263245e-01" nType="-1"/>
              </Node>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="4" Cut="3.6983084106445312e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.5412358641624451e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.0773891210556030e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.3515822887420654e-01" nType="-1"/>
            </Node>
          </Node>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="4" Cut="4.6295532226562500e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9116510152816772e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="1" Cut="8.1960684061050415e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1414650678634644e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="2" Cut="-2.6805320382118225e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.4680067300796509e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.1037852764129639e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="2" Cut="-3.8387966156005859e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1313304901123047e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="0" Cut="6.5153789520263672e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.6794315576553345e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="-1" Cut="-4.8724615573883057e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.8334114551544189e-01" nType="1"/>
                  <Node pos="r" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.2575445771217346e-01" nType="-1"/>
                </Node>
                <Node pos="r" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.5597294569015503e-01" nType="-1"/>
              </Node>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.0543726682662964e-01" nType="-1"/>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="2.6928484439849854e-01" nType="-1"/>
        </Node>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="3.2970453230527930e-01" itree="27">
      <Node pos="s" depth="0" NCoef="0" IVar="0" Cut="8.6838805675506592e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.4360598325729370e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="2" Cut="-4.2893928289413452e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.6313997507095337e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.1730363368988037e-01" nType="1"/>
          <Node pos="r" depth="2" NCoef="0" IVar="5" Cut="8.3467755466699600e-03" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.5262374877929688e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.6863650083541870e-01" nType="1"/>
            <Node pos="r" depth="3" NCoef="0" IVar="2" Cut="-6.8178665637969971e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.4319882392883301e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="0" Cut="1.6085295006632805e-02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.7781016826629639e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="-1" Cut="8.9667424559593201e-02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.0941090583801270e-01" nType="1"/>
                <Node pos="r" depth="5" NCoef="0" IVar="0" Cut="-1.3900625705718994e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3841483592987061e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="3" Cut="-4.6941938996315002e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.7944005727767944e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="5" Cut="7.1092635393142700e-02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.4598828554153442e-01" nType="0">
                      <Node pos="l" depth="8" NCoef="0" IVar="-1" Cut="3.5512500000000000e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.9612946510314941e-01" nType="1"/>
                      <Node pos="r" depth="8" NCoef="0" IVar="5" Cut="4.4745229184627533e-02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3331762552261353e-01" nType="0">
                        <Node pos="l" depth="9" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.2870585918426514e-01" nType="1"/>
                        <Node pos="r" depth="9" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.3200705051422119e-01" nType="-1"/>
                      </Node>
                    </Node>
                    <Node pos="r" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.3110516667366028e-01" nType="-1"/>
                  </Node>
                  <Node pos="r" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.1943875551223755e-01" nType="-1"/>
                </Node>
              </Node>
              <Node pos="r" depth="4" NCoef="0" IVar="2" Cut="-6.1197584867477417e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0506991147994995e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="0" Cut="5.0500166416168213e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.7647758722305298e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="3" Cut="-6.4862364530563354e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.4420372247695923e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="8.3855903148651123e-01" nType="1"/>
                    <Node pos="r" depth="7" NCoef="0" IVar="0" Cut="1.3052961230278015e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.7732188701629639e-01" nType="0">
                      <Node pos="l" depth="8" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.0717477798461914e-01" nType="1"/>
                      <Node pos="r" depth="8" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9924463033676147e-01" nType="-1"/>
                    </Node>
                  </Node>
                  <Node pos="r" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.0739676356315613e-01" nType="-1"/>
                </Node>
                <Node pos="r" depth="5" NCoef="0" IVar="-1" Cut="-6.4317613840103149e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.8719221949577332e-01" nType="-1"/>
              </Node>
            </Node>
          </Node>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="1" Cut="3.8552764058113098e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.6115395426750183e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="1" Cut="-4.6100836992263794e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1553547382354736e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.0709848403930664e-01" nType="1"/>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.6875671148300171e-01" nType="-1"/>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.2023918628692627e-01" nType="-1"/>
        </Node>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="2.7854182728340099e-01" itree="28">
      <Node pos="s" depth="0" NCoef="0" IVar="5" Cut="3.9290752261877060e-02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.5180817842483521e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="4" Cut="3.9233523559570312e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.7737213373184204e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="4" Cut="3.7609497070312500e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.2144660949707031e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="8.4752529859542847e-01" nType="1"/>
            <Node pos="r" depth="3" NCoef="0" IVar="5" Cut="9.3406252562999725e-02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.8776807785034180e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="-4.9666833877563477e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.7245298624038696e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="4" Cut="3.5374276733398438e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2033036947250366e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="4" Cut="3.2915722656250000e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.7546991109848022e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="-1" Cut="1.3312309980392456e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.5285122394561768e-01" nType="1"/>
                  <Node pos="r" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.4043734669685364e-01" nType="-1"/>
                </Node>
                <Node pos="r" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="2.7510443329811096e-01" nType="-1"/>
              </Node>
            </Node>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="0" Cut="3.5714626312255859e-02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1960229873657227e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="4" Cut="4.3624252319335938e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.5910891294479370e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="4.8225994873046875e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.5330922603607178e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.5667329430580139e-01" nType="-1"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="4" Cut="4.3545800781250000e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.3761038780212402e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3394377231597900e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.4040474891662598e-01" nType="-1"/>
            </Node>
          </Node>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="2" Cut="-7.6077353954315186e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9725970625877380e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="2" Cut="-5.5419820547103882e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.4088127613067627e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="-1" Cut="1.9386352971196175e-02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.2689530849456787e-01" nType="1"/>
            <Node pos="r" depth="3" NCoef="0" IVar="1" Cut="1.2918381392955780e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.2766526341438293e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3378385305404663e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.3296316862106323e-01" nType="-1"/>
            </Node>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="1" Cut="-1.1717566847801208e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.0350654721260071e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2123868465423584e-01" nType="1"/>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="2.7362254261970520e-01" nType="-1"/>
          </Node>
        </Node>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="2.7421422270146889e-01" itree="29">
      <Node pos="s" depth="0" NCoef="0" IVar="4" Cut="2.1186167907714844e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2950680255889893e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="5" Cut="3.9290752261877060e-02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3795474767684937e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="4" Cut="3.9601614379882812e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.6704103946685791e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="0" Cut="8.6838805675506592e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.1004239320755005e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="3" Cut="-5.6044656038284302e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.5405321121215820e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="-1" Cut="-7.9127973318099976e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.8464269638061523e-01" nType="1"/>
                <Node pos="r" depth="5" NCoef="0" IVar="3" Cut="-6.5138369798660278e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.9001559019088745e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="0" Cut="-8.1455230712890625e-02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.8318152427673340e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="9.3792772293090820e-01" nType="1"/>
                    <Node pos="r" depth="7" NCoef="0" IVar="3" Cut="-8.1019234657287598e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.8053547143936157e-01" nType="0">
                      <Node pos="l" depth="8" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.6280742883682251e-01" nType="1"/>
                      <Node pos="r" depth="8" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.3480211496353149e-01" nType="-1"/>
                    </Node>
                  </Node>
                  <Node pos="r" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.3166711926460266e-01" nType="-1"/>
                </Node>
              </Node>
              <Node pos="r" depth="4" NCoef="0" IVar="4" Cut="3.1519522094726562e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9999502301216125e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.4967260360717773e-01" nType="1"/>
                <Node pos="r" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.2086461186408997e-01" nType="-1"/>
              </Node>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="5" Cut="1.9992853701114655e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0969135761260986e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.4453804492950439e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="4" Cut="4.6701797485351562e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.8644271492958069e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="2" Cut="-6.7078590393066406e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3725099563598633e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="-1" Cut="4.2100454711914062e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.9884244203567505e-01" nType="1"/>
                  <Node pos="r" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.1617646813392639e-01" nType="-1"/>
                </Node>
                <Node pos="r" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.3018314838409424e-01" nType="-1"/>
              </Node>
            </Node>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="2" Cut="-7.6077353954315186e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.7646328806877136e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="0" Cut="4.5332470536231995e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1550894975662231e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="-5.7459998130798340e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.8826076984405518e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="5" Cut="2.6272919028997421e-02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.9681559801101685e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1781290769577026e-01" nType="1"/>
                <Node pos="r" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.1853103637695312e-01" nType="-1"/>
              </Node>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="-5.9185743331909180e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.9671596884727478e-01" nType="-1"/>
          </Node>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="2.9864940047264099e-01" nType="-1"/>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="3.0077280553660601e-01" itree="30">
      <Node pos="s" depth="0" NCoef="0" IVar="5" Cut="3.9290752261877060e-02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2456623315811157e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="3" Cut="-2.2932909429073334e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.5122202634811401e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="5" Cut="4.7443695366382599e-02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.6090408563613892e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.1187818050384521e-01" nType="1"/>
            <Node pos="r" depth="3" NCoef="0" IVar="2" Cut="-4.9192696809768677e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.4667377471923828e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="0" Cut="-9.6248555183410645e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.8734720945358276e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="2" Cut="-8.4137690067291260e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.0377991199493408e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="8.4351062774658203e-01" nType="1"/>
                  <Node pos="r" depth="6" NCoef="0" IVar="0" Cut="6.1169445514678955e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.7930195331573486e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.3368799686431885e-01" nType="1"/>
                    <Node pos="r" depth="7" NCoef="0" IVar="4" Cut="3.9559515380859375e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.4416656494140625e-01" nType="0">
                      <Node pos="l" depth="8" NCoef="0" IVar="3" Cut="-8.0739265680313110e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.3657718896865845e-01" nType="0">
                        <Node pos="l" depth="9" NCoef="0" IVar="-1" Cut="-6.7522031068801880e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.9572383165359497e-01" nType="1"/>
                        <Node pos="r" depth="9" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.3730357289314270e-01" nType="-1"/>
                      </Node>
                      <Node pos="r" depth="8" NCoef="0" IVar="1" Cut="1.6546176373958588e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.4642570614814758e-01" nType="0">
                        <Node pos="l" depth="9" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.5243688821792603e-01" nType="1"/>
                        <Node pos="r" depth="9" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.0759143829345703e-01" nType="-1"/>
                      </Node>
                    </Node>
                  </Node>
                </Node>
                <Node pos="r" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.1394793987274170e-01" nType="-1"/>
              </Node>
              <Node pos="r" depth="4" NCoef="0" IVar="1" Cut="3.1196883320808411e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.4837406277656555e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="4" Cut="3.5429357910156250e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0691711902618408e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.0601365566253662e-01" nType="1"/>
                  <Node pos="r" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.7015858292579651e-01" nType="-1"/>
                </Node>
                <Node pos="r" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="2.3453554511070251e-01" nType="-1"/>
              </Node>
            </Node>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.4501665830612183e-01" nType="-1"/>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="3" Cut="-5.8205997943878174e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.6879506111145020e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="3" Cut="-8.5668236017227173e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2576982975006104e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.1079200506210327e-01" nType="1"/>
            <Node pos="r" depth="3" NCoef="0" IVar="3" Cut="-7.1139478683471680e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.7969794273376465e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.7653206586837769e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.6956906318664551e-01" nType="-1"/>
            </Node>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="2.2116473317146301e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.1197055578231812e-01" nType="-1"/>
        </Node>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="3.4279623997250841e-01" itree="31">
      <Node pos="s" depth="0" NCoef="0" IVar="0" Cut="8.6838805675506592e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2187788486480713e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="1" Cut="-4.6131160855293274e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.4242599010467529e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="1" Cut="-5.8576416969299316e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.3238173723220825e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="-1" Cut="-8.2987082004547119e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.1542751789093018e-01" nType="1"/>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.3399873375892639e-01" nType="-1"/>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="1" Cut="2.5593641400337219e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2500700950622559e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="2" Cut="-5.2872890233993530e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.8226853609085083e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.2813493013381958e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="1" Cut="7.0683568716049194e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.4666250944137573e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="-1" Cut="5.0176119804382324e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.5222060680389404e-01" nType="1"/>
                <Node pos="r" depth="5" NCoef="0" IVar="0" Cut="1.0322040319442749e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.6290135383605957e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="-1" Cut="1.1729986667633057e+00" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.0946863889694214e-01" nType="1"/>
                  <Node pos="r" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="1.9727633893489838e-01" nType="-1"/>
                </Node>
              </Node>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="4" Cut="4.3217947387695312e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.6473044157028198e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.0711133480072021e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="4" Cut="3.9700030517578125e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.1747975349426270e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="1" Cut="-3.0029994249343872e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9487665295600891e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="2" Cut="-5.9999090433120728e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.4868721961975098e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="1" Cut="2.1370440721511841e-02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.2903743982315063e-01" nType="0">
                      <Node pos="l" depth="8" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="8.0205535888671875e-01" nType="1"/>
                      <Node pos="r" depth="8" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.7519442439079285e-01" nType="-1"/>
                    </Node>
                    <Node pos="r" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.4197592735290527e-01" nType="-1"/>
                  </Node>
                  <Node pos="r" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="2.7604916691780090e-01" nType="-1"/>
                </Node>
                <Node pos="r" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="2.0250023901462555e-01" nType="-1"/>
              </Node>
            </Node>
          </Node>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="5" Cut="1.3290508091449738e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.3511930108070374e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.8945643901824951e-01" nType="1"/>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="3.3740853881835938e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.8172027468681335e-01" nType="-1"/>
        </Node>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="3.2882657549183070e-01" itree="32">
      <Node pos="s" depth="0" NCoef="0" IVar="4" Cut="4.0802859497070312e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1140421628952026e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="0" Cut="1.6324095726013184e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3961998224258423e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="3" Cut="-3.2695007324218750e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.5277442932128906e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.0918381214141846e-01" nType="1"/>
            <Node pos="r" depth="3" NCoef="0" IVar="1" Cut="-3.9105466008186340e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.4072213172912598e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="3" Cut="-9.2623013257980347e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.2514001131057739e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="-1" Cut="-7.5888377428054810e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.8214261531829834e-01" nType="1"/>
                <Node pos="r" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.8205048441886902e-01" nType="-1"/>
              </Node>
              <Node pos="r" depth="4" NCoef="0" IVar="5" Cut="1.4796078205108643e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0679111480712891e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="0" Cut="-1.2750893831253052e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3583508729934692e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="5" Cut="3.2740805298089981e-02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.1374026536941528e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.6991975307464600e-01" nType="1"/>
                    <Node pos="r" depth="7" NCoef="0" IVar="0" Cut="4.6457734704017639e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.4876375198364258e-01" nType="0">
                      <Node pos="l" depth="8" NCoef="0" IVar="-1" Cut="3.3804641723632812e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.5014332532882690e-01" nType="1"/>
                      <Node pos="r" depth="8" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.6496957540512085e-01" nType="-1"/>
                    </Node>
                  </Node>
                  <Node pos="r" depth="6" NCoef="0" IVar="5" Cut="2.5320617482066154e-02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.5020553469657898e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="3" Cut="-5.9703749418258667e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.0506623983383179e-01" nType="0">
                      <Node pos="l" depth="8" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="8.1627637147903442e-01" nType="1"/>
                      <Node pos="r" depth="8" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.3554487824440002e-01" nType="-1"/>
                    </Node>
                    <Node pos="r" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="2.5991976261138916e-01" nType="-1"/>
                  </Node>
                </Node>
                <Node pos="r" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.4897831082344055e-01" nType="-1"/>
              </Node>
            </Node>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="2.7132928371429443e-01" nType="-1"/>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="3" Cut="-2.9797148704528809e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.4589233398437500e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="1" Cut="4.8518931865692139e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.7692957520484924e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.3658422231674194e-01" nType="1"/>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="1.9155995920300484e-02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.1504767537117004e-01" nType="-1"/>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="1.7444667220115662e-01" nType="-1"/>
        </Node>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="3.0099104889329309e-01" itree="33">
      <Node pos="s" depth="0" NCoef="0" IVar="1" Cut="1.6190339326858521e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2404218912124634e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="2" Cut="-2.4284404516220093e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3140264749526978e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.1880048513412476e-01" nType="1"/>
          <Node pos="r" depth="2" NCoef="0" IVar="0" Cut="1.2319124937057495e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1890087127685547e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="3" Cut="-8.6835563182830811e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3064304590225220e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="-6.4768177270889282e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.6104495525360107e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="1" Cut="-7.1203875541687012e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1902949810028076e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="0" Cut="-9.4512575864791870e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3386110067367554e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="4" Cut="3.7365570068359375e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.4694682359695435e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="4" Cut="3.3927328491210938e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.8839243650436401e-01" nType="0">
                      <Node pos="l" depth="8" NCoef="0" IVar="-1" Cut="9.5024205744266510e-02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.9874757528305054e-01" nType="1"/>
                      <Node pos="r" depth="8" NCoef="0" IVar="1" Cut="-3.8048478960990906e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.4854369163513184e-01" nType="0">
                        <Node pos="l" depth="9" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="8.4339040517807007e-01" nType="1"/>
                        <Node pos="r" depth="9" NCoef="0" IVar="0" Cut="4.8747551441192627e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9934798479080200e-01" nType="0">
                          <Node pos="l" depth="10" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.1942096948623657e-01" nType="1"/>
                          <Node pos="r" depth="10" NCoef="0" IVar="1" Cut="4.9280475825071335e-02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.5430287718772888e-01" nType="0">
                            <Node pos="l" depth="11" NCoef="0" IVar="1" Cut="4.1565409302711487e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.5093008279800415e-01" nType="0">
                              <Node pos="l" depth="12" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="8.0316340923309326e-01" nType="1"/>
                              <Node pos="r" depth="12" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.8405516743659973e-01" nType="-1"/>
                            </Node>
                            <Node pos="r" depth="11" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="2.8548768162727356e-01" nType="-1"/>
                          </Node>
                        </Node>
                      </Node>
                    </Node>
                    <Node pos="r" depth="7" NCoef="0" IVar="3" Cut="-5.1238006353378296e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1245331764221191e-01" nType="0">
                      <Node pos="l" depth="8" NCoef="0" IVar="-1" Cut="7.5759410858154297e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.0456770658493042e-01" nType="1"/>
                      <Node pos="r" depth="8" NCoef="0" IVar="4" Cut="4.3481170654296875e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.5736551284790039e-01" nType="0">
                        <Node pos="l" depth="9" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1959919929504395e-01" nType="1"/>
                        <Node pos="r" depth="9" NCoef="0" IVar="-1" Cut="9.4328708946704865e-02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.0336933732032776e-01" nType="-1"/>
                      </Node>
                    </Node>
                  </Node>
                  <Node pos="r" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.9161941409111023e-01" nType="-1"/>
                </Node>
                <Node pos="r" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.5513436794281006e-01" nType="-1"/>
              </Node>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.4477347135543823e-01" nType="-1"/>
          </Node>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.5114297270774841e-01" nType="-1"/>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="3.3659322198647951e-01" itree="34">
      <Node pos="s" depth="0" NCoef="0" IVar="4" Cut="4.3941531372070312e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1819223165512085e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="4" Cut="2.1317012023925781e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.4770708084106445e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="4" Cut="2.5196603393554688e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.5835771560668945e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.9878354072570801e-01" nType="1"/>
            <Node pos="r" depth="3" NCoef="0" IVar="4" Cut="2.6999209594726562e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.4768323898315430e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="0" Cut="-2.7764427661895752e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.5850607156753540e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="3" Cut="-7.3887431621551514e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.1478191614151001e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="8.6382263898849487e-01" nType="1"/>
                  <Node pos="r" depth="6" NCoef="0" IVar="4" Cut="3.4866641235351562e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.6701618432998657e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="-1" Cut="3.9703816175460815e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.7607784271240234e-01" nType="1"/>
                    <Node pos="r" depth="7" NCoef="0" IVar="1" Cut="4.4140392541885376e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9344298243522644e-01" nType="0">
                      <Node pos="l" depth="8" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.0862380266189575e-01" nType="1"/>
                      <Node pos="r" depth="8" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.4603404998779297e-01" nType="-1"/>
                    </Node>
                  </Node>
                </Node>
                <Node pos="r" depth="5" NCoef="0" IVar="3" Cut="-3.4997820854187012e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3589367866516113e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="3" Cut="-4.7295430302619934e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.5057209730148315e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.6342618465423584e-01" nType="1"/>
                    <Node pos="r" depth="7" NCoef="0" IVar="0" Cut="5.2618470042943954e-02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2730530500411987e-01" nType="0">
                      <Node pos="l" depth="8" NCoef="0" IVar="4" Cut="3.1195391845703125e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.6873106956481934e-01" nType="0">
                        <Node pos="l" depth="9" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.3997384309768677e-01" nType="1"/>
                        <Node pos="r" depth="9" NCoef="0" IVar="0" Cut="3.6937132477760315e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.4105722904205322e-01" nType="0">
                          <Node pos="l" depth="10" NCoef="0" IVar="-1" Cut="6.9236643612384796e-02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.7072421312332153e-01" nType="1"/>
                          <Node pos="r" depth="10" NCoef="0" IVar="3" Cut="-7.0204931497573853e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9520522356033325e-01" nType="0">
                            <Node pos="l" depth="11" NCoef="0" IVar="-1" Cut="-8.0749517679214478e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.8907198905944824e-01" nType="1"/>
                            <Node pos="r" depth="11" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.5769119858741760e-01" nType="-1"/>
                          </Node>
                        </Node>
                      </Node>
                      <Node pos="r" depth="8" NCoef="0" IVar="3" Cut="-6.2729555368423462e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.0514057874679565e-01" nType="0">
                        <Node pos="l" depth="9" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.6800272464752197e-01" nType="1"/>
                        <Node pos="r" depth="9" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="2.8335732221603394e-01" nType="-1"/>
                      </Node>
                    </Node>
                  </Node>
                  <Node pos="r" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.6030530929565430e-01" nType="-1"/>
                </Node>
              </Node>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.5217043757438660e-01" nType="-1"/>
            </Node>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.1610527634620667e-01" nType="-1"/>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="-1" Cut="1.4289419353008270e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.9248773455619812e-01" nType="-1"/>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="2.9463804428488094e-01" itree="35">
      <Node pos="s" depth="0" NCoef="0" IVar="1" Cut="-1.0457229614257812e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1923441886901855e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.5883445739746094e-01" nType="1"/>
        <Node pos="r" depth="1" NCoef="0" IVar="2" Cut="-2.1435041725635529e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1329088211059570e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="5" Cut="4.5231316238641739e-02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2122366428375244e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="5" Cut="6.0050442814826965e-02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.4440277814865112e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="0" Cut="-1.3021129369735718e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.9309872388839722e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="9.0166538953781128e-01" nType="1"/>
                <Node pos="r" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.5229342579841614e-01" nType="-1"/>
              </Node>
              <Node pos="r" depth="4" NCoef="0" IVar="4" Cut="4.6295553588867188e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2331668138504028e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="1" Cut="-2.2763915359973907e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.4486960172653198e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="1" Cut="6.6049450635910034e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.8926445245742798e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="4" Cut="3.2680368041992188e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.4725714921951294e-01" nType="0">
                      <Node pos="l" depth="8" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="8.4163439273834229e-01" nType="1"/>
                      <Node pos="r" depth="8" NCoef="0" IVar="0" Cut="-3.5224783420562744e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.9409016370773315e-01" nType="0">
                        <Node pos="l" depth="9" NCoef="0" IVar="-1" Cut="4.4184692203998566e-02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.5168273448944092e-01" nType="1"/>
                        <Node pos="r" depth="9" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.2821031808853149e-01" nType="-1"/>
                      </Node>
                    </Node>
                    <Node pos="r" depth="7" NCoef="0" IVar="0" Cut="2.8133839368820190e-02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.5494115352630615e-01" nType="0">
                      <Node pos="l" depth="8" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.2907969951629639e-01" nType="1"/>
                      <Node pos="r" depth="8" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.2054266333580017e-01" nType="-1"/>
                    </Node>
                  </Node>
                  <Node pos="r" depth="6" NCoef="0" IVar="3" Cut="-7.0115137100219727e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.5383152365684509e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="5" Cut="9.5150329172611237e-02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0725638866424561e-01" nType="0">
                      <Node pos="l" depth="8" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.2548744678497314e-01" nType="1"/>
                      <Node pos="r" depth="8" NCoef="0" IVar="3" Cut="-8.1271386146545410e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.4551196694374084e-01" nType="0">
                        <Node pos="l" depth="9" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3924477100372314e-01" nType="1"/>
                        <Node pos="r" depth="9" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.3271920680999756e-01" nType="-1"/>
                      </Node>
                    </Node>
                    <Node pos="r" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="2.8308415412902832e-01" nType="-1"/>
                  </Node>
                </Node>
                <Node pos="r" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.9637282490730286e-01" nType="-1"/>
              </Node>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="3" Cut="-5.7387197017669678e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.8045173287391663e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="2" Cut="-6.4396005868911743e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3974664211273193e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="-1" Cut="-3.6803054809570312e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.2947493791580200e-01" nType="1"/>
                <Node pos="r" depth="5" NCoef="0" IVar="2" Cut="-5.3014945983886719e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.6596914529800415e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.0010451078414917e-01" nType="1"/>
                  <Node pos="r" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.4956771135330200e-01" nType="-1"/>
                </Node>
              </Node>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="4.4521370530128479e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.1802939772605896e-01" nType="-1"/>
            </Node>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.2255461812019348e-01" nType="-1"/>
        </Node>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="2.6717379440884675e-01" itree="36">
      <Node pos="s" depth="0" NCoef="0" IVar="0" Cut="8.6838805675506592e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2294015884399414e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="0" Cut="-5.8540451526641846e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3894275426864624e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="-1" Cut="-4.8657751083374023e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.0231178998947144e-01" nType="1"/>
          <Node pos="r" depth="2" NCoef="0" IVar="2" Cut="-6.1126738786697388e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2406394481658936e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="1" Cut="-2.3067183792591095e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.6916534900665283e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.6794719696044922e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="1" Cut="4.6665135025978088e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1347237825393677e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="-1" Cut="3.4156283736228943e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.2575489282608032e-01" nType="1"/>
                <Node pos="r" depth="5" NCoef="0" IVar="5" Cut="5.0101902335882187e-02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.3658274412155151e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1152503490447998e-01" nType="1"/>
                  <Node pos="r" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.5684382915496826e-01" nType="-1"/>
                </Node>
              </Node>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="4" Cut="3.2028042602539062e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9302965402603149e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="0" Cut="-1.2742727994918823e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.2256145477294922e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="8.6339271068572998e-01" nType="1"/>
                <Node pos="r" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.9706352353096008e-01" nType="-1"/>
              </Node>
              <Node pos="r" depth="4" NCoef="0" IVar="2" Cut="-7.0809060335159302e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.6280813217163086e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="4" Cut="3.4203170776367188e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2460348606109619e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="-1" Cut="8.4720127284526825e-02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.9812670946121216e-01" nType="1"/>
                  <Node pos="r" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.3077716827392578e-01" nType="-1"/>
                </Node>
                <Node pos="r" depth="5" NCoef="0" IVar="5" Cut="9.3885757029056549e-02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.6734926700592041e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0884455442428589e-01" nType="1"/>
                  <Node pos="r" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="2.0753046870231628e-01" nType="-1"/>
                </Node>
              </Node>
            </Node>
          </Node>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="4" Cut="4.0802859497070312e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.5808425545692444e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="0" Cut="1.5908806324005127e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9509486556053162e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="3" Cut="-6.4929741621017456e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.5325800180435181e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.7962104082107544e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.8345145583152771e-01" nType="-1"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="2.7100604772567749e-01" nType="-1"/>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.5201290249824524e-01" nType="-1"/>
        </Node>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="3.4224634663980852e-01" itree="37">
      <Node pos="s" depth="0" NCoef="0" IVar="1" Cut="1.6190339326858521e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0494349002838135e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="1" Cut="1.1997884511947632e+00" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1018869876861572e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.6157311201095581e-01" nType="1"/>
          <Node pos="r" depth="2" NCoef="0" IVar="1" Cut="1.0099066495895386e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9868810176849365e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="1" Cut="7.9987287521362305e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1343452930450439e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.1373659372329712e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="1" Cut="6.3891232013702393e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0453346967697144e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="2" Cut="-2.7787753939628601e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1532179117202759e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.6245430707931519e-01" nType="1"/>
                  <Node pos="r" depth="6" NCoef="0" IVar="2" Cut="-3.9708369970321655e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0385427474975586e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="5" Cut="1.0260726511478424e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1859754323959351e-01" nType="0">
                      <Node pos="l" depth="8" NCoef="0" IVar="0" Cut="-4.0812928229570389e-02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.8167862892150879e-01" nType="0">
                        <Node pos="l" depth="9" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="8.1503075361251831e-01" nType="1"/>
                        <Node pos="r" depth="9" NCoef="0" IVar="1" Cut="-3.0002841353416443e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.4965985417366028e-01" nType="0">
                          <Node pos="l" depth="10" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0615912675857544e-01" nType="1"/>
                          <Node pos="r" depth="10" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.2139709591865540e-01" nType="-1"/>
                        </Node>
                      </Node>
                      <Node pos="r" depth="8" NCoef="0" IVar="0" Cut="-6.7362524569034576e-03" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9748003482818604e-01" nType="0">
                        <Node pos="l" depth="9" NCoef="0" IVar="1" Cut="9.4004869461059570e-02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.5224192142486572e-01" nType="0">
                          <Node pos="l" depth="10" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.1350753307342529e-01" nType="1"/>
                          <Node pos="r" depth="10" NCoef="0" IVar="1" Cut="-2.5983706116676331e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.7385627031326294e-01" nType="0">
                            <Node pos="l" depth="11" NCoef="0" IVar="1" Cut="-7.7243578433990479e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.6801980733871460e-01" nType="0">
                              <Node pos="l" depth="12" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.0030534267425537e-01" nType="1"/>
                              <Node pos="r" depth="12" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.7956213951110840e-01" nType="-1"/>
                            </Node>
                            <Node pos="r" depth="11" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.5926705598831177e-01" nType="-1"/>
                          </Node>
                        </Node>
                        <Node pos="r" depth="9" NCoef="0" IVar="2" Cut="-6.3141059875488281e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.3969491124153137e-01" nType="0">
                          <Node pos="l" depth="10" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.6570383310317993e-01" nType="1"/>
                          <Node pos="r" depth="10" NCoef="0" IVar="0" Cut="-2.4924808740615845e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.0460908412933350e-01" nType="0">
                            <Node pos="l" depth="11" NCoef="0" IVar="0" Cut="-5.1070708036422729e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.6358504891395569e-01" nType="0">
                              <Node pos="l" depth="12" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.1204725503921509e-01" nType="1"/>
                              <Node pos="r" depth="12" NCoef="0" IVar="4" Cut="3.4571862792968750e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.9685311913490295e-01" nType="0">
                                <Node pos="l" depth="13" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3996717929840088e-01" nType="1"/>
                                <Node pos="r" depth="13" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.2916641235351562e-01" nType="-1"/>
                              </Node>
                            </Node>
                            <Node pos="r" depth="11" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="2.7016070485115051e-01" nType="-1"/>
                          </Node>
                        </Node>
                      </Node>
                    </Node>
                    <Node pos="r" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.7357810139656067e-01" nType="-1"/>
                  </Node>
                </Node>
                <Node pos="r" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="2.9735851287841797e-01" nType="-1"/>
              </Node>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="2.9582065343856812e-01" nType="-1"/>
          </Node>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.6478447914123535e-01" nType="-1"/>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="3.0933409195453510e-01" itree="38">
      <Node pos="s" depth="0" NCoef="0" IVar="4" Cut="4.0802859497070312e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0095605850219727e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="1" Cut="-7.7924734354019165e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1984083652496338e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="4" Cut="3.2543267822265625e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.3622349500656128e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.7821028232574463e-01" nType="1"/>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9637368321418762e-01" nType="-1"/>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="5" Cut="1.5700155496597290e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0592786073684692e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="3" Cut="-4.5459604263305664e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2162790298461914e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="0" Cut="-1.8395181745290756e-02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.3361752033233643e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="8.6722308397293091e-01" nType="1"/>
                <Node pos="r" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.6195116639137268e-01" nType="-1"/>
              </Node>
              <Node pos="r" depth="4" NCoef="0" IVar="2" Cut="-8.9706242084503174e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9493688344955444e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="0" Cut="-1.2442931532859802e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1551938056945801e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="0" Cut="8.4965042769908905e-02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.5740898847579956e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="8.7005013227462769e-01" nType="1"/>
                    <Node pos="r" depth="7" NCoef="0" IVar="3" Cut="-8.0546516180038452e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0965929031372070e-01" nType="0">
                      <Node pos="l" depth="8" NCoef="0" IVar="3" Cut="-6.0283762216567993e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.6613498926162720e-01" nType="0">
                        <Node pos="l" depth="9" NCoef="0" IVar="1" Cut="-2.7470114827156067e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.0230883359909058e-01" nType="0">
                          <Node pos="l" depth="10" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="8.8592469692230225e-01" nType="1"/>
                          <Node pos="r" depth="10" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.8685005307197571e-01" nType="-1"/>
                        </Node>
                        <Node pos="r" depth="9" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.2610558867454529e-01" nType="-1"/>
                      </Node>
                      <Node pos="r" depth="8" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.5277479887008667e-01" nType="-1"/>
                    </Node>
                  </Node>
                  <Node pos="r" depth="6" NCoef="0" IVar="5" Cut="6.9053217768669128e-02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.3690603971481323e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.3112004995346069e-01" nType="1"/>
                    <Node pos="r" depth="7" NCoef="0" IVar="0" Cut="-3.7260654568672180e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.5084140300750732e-01" nType="0">
                      <Node pos="l" depth="8" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0460851192474365e-01" nType="1"/>
                      <Node pos="r" depth="8" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="1.8472675979137421e-01" nType="-1"/>
                    </Node>
                  </Node>
                </Node>
                <Node pos="r" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.5196256637573242e-01" nType="-1"/>
              </Node>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="5" Cut="1.9045357406139374e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.9035078883171082e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0681567192077637e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="2.4283853173255920e-01" nType="-1"/>
            </Node>
          </Node>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="2" Cut="-4.9667963385581970e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.5919537544250488e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="2" Cut="-6.1870694160461426e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0076109170913696e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.1987990140914917e-01" nType="1"/>
            <Node pos="r" depth="3" NCoef="0" IVar="4" Cut="4.6533798217773438e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.4082596898078918e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.6306886672973633e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.6141324043273926e-01" nType="-1"/>
            </Node>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="-5.7715201377868652e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.5627529025077820e-01" nType="-1"/>
        </Node>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="3.2310348405146766e-01" itree="39">
      <Node pos="s" depth="0" NCoef="0" IVar="5" Cut="2.0563805103302002e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1481175422668457e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="4" Cut="4.7080200195312500e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2458757162094116e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="5" Cut="1.2575259804725647e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3908020257949829e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="3" Cut="-5.1312202215194702e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.2898981571197510e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="-7.7630048990249634e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.3379313945770264e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.7127020955085754e-01" nType="-1"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="5" Cut="8.8145518675446510e-03" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2426868677139282e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.4842087030410767e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="3" Cut="-9.0274548530578613e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1115858554840088e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="2" Cut="-2.8206405043601990e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2254170179367065e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.9602656364440918e-01" nType="1"/>
                  <Node pos="r" depth="6" NCoef="0" IVar="4" Cut="2.6917480468750000e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0697290897369385e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="4" Cut="3.2118469238281250e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2230316400527954e-01" nType="0">
                      <Node pos="l" depth="8" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.0053833723068237e-01" nType="1"/>
                      <Node pos="r" depth="8" NCoef="0" IVar="3" Cut="-4.5289292931556702e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9859142303466797e-01" nType="0">
                        <Node pos="l" depth="9" NCoef="0" IVar="3" Cut="-3.6307376623153687e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.2956160306930542e-01" nType="0">
                          <Node pos="l" depth="10" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="8.0564653873443604e-01" nType="1"/>
                          <Node pos="r" depth="10" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9398878216743469e-01" nType="-1"/>
                        </Node>
                        <Node pos="r" depth="9" NCoef="0" IVar="1" Cut="3.1380543112754822e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.6755376458168030e-01" nType="0">
                          <Node pos="l" depth="10" NCoef="0" IVar="2" Cut="-7.2475647926330566e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2678757905960083e-01" nType="0">
                            <Node pos="l" depth="11" NCoef="0" IVar="2" Cut="-6.3586777448654175e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.6777036190032959e-01" nType="0">
                              <Node pos="l" depth="12" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.9375153779983521e-01" nType="1"/>
                              <Node pos="r" depth="12" NCoef="0" IVar="3" Cut="-7.3920303583145142e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0376278162002563e-01" nType="0">
                                <Node pos="l" depth="13" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.5156340599060059e-01" nType="1"/>
                                <Node pos="r" depth="13" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.0961751341819763e-01" nType="-1"/>
                              </Node>
                            </Node>
                            <Node pos="r" depth="11" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.3145027756690979e-01" nType="-1"/>
                          </Node>
                          <Node pos="r" depth="10" NCoef="0" IVar="-1" Cut="6.1331748962402344e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="2.9303780198097229e-01" nType="-1"/>
                        </Node>
                      </Node>
                    </Node>
                    <Node pos="r" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.3411282300949097e-01" nType="-1"/>
                  </Node>
                </Node>
                <Node pos="r" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.6091548204421997e-01" nType="-1"/>
              </Node>
            </Node>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="5" Cut="7.5402922928333282e-02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.1411998867988586e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2748245000839233e-01" nType="1"/>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.0993273854255676e-01" nType="-1"/>
          </Node>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.4235092997550964e-01" nType="-1"/>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="3.1845685623560405e-01" itree="40">
      <Node pos="s" depth="0" NCoef="0" IVar="4" Cut="5.1003540039062500e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2375292778015137e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="0" Cut="4.8637726902961731e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3313398361206055e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="3" Cut="-8.7817639112472534e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.6010377407073975e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="8.2212239503860474e-01" nType="1"/>
            <Node pos="r" depth="3" NCoef="0" IVar="3" Cut="-8.1577795743942261e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.4077184200286865e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="1" Cut="-4.3566450476646423e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.5384737253189087e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.2474187612533569e-01" nType="1"/>
                <Node pos="r" depth="5" NCoef="0" IVar="3" Cut="-6.9698011875152588e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3915590047836304e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="2" Cut="-8.1820070743560791e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.6392306089401245e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="-1" Cut="-9.0530300140380859e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.7335492372512817e-01" nType="1"/>
                    <Node pos="r" depth="7" NCoef="0" IVar="2" Cut="-7.6572161912918091e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3475493192672729e-01" nType="0">
                      <Node pos="l" depth="8" NCoef="0" IVar="3" Cut="-5.3504180908203125e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.7537424564361572e-01" nType="0">
                        <Node pos="l" depth="9" NCoef="0" IVar="-1" Cut="6.3029758632183075e-02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.4687633514404297e-01" nType="1"/>
                        <Node pos="r" depth="9" NCoef="0" IVar="1" Cut="1.0126609355211258e-02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0896131992340088e-01" nType="0">
                          <Node pos="l" depth="10" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.7528289556503296e-01" nType="1"/>
                          <Node pos="r" depth="10" NCoef="0" IVar="0" Cut="-3.3994231373071671e-02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.0172514319419861e-01" nType="0">
                            <Node pos="l" depth="11" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1870590448379517e-01" nType="1"/>
                            <Node pos="r" depth="11" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="2.9344296455383301e-01" nType="-1"/>
                          </Node>
                        </Node>
                      </Node>
                      <Node pos="r" depth="8" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.3239209651947021e-01" nType="-1"/>
                    </Node>
                  </Node>
                  <Node pos="r" depth="6" NCoef="0" IVar="-1" Cut="-5.7360537350177765e-02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.8277357816696167e-01" nType="-1"/>
                </Node>
              </Node>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.5886487364768982e-01" nType="-1"/>
            </Node>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="5" Cut="3.4398183226585388e-02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.8486658930778503e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="5" Cut="5.2703086286783218e-02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1465481519699097e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.6876071691513062e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="4" Cut="4.1646936035156250e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9291768670082092e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.5146231651306152e-01" nType="1"/>
                <Node pos="r" depth="5" NCoef="0" IVar="1" Cut="1.2293863296508789e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.4289094209671021e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="4" Cut="3.2911550903320312e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0412970781326294e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.0830533504486084e-01" nType="1"/>
                    <Node pos="r" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.3210133910179138e-01" nType="-1"/>
                  </Node>
                  <Node pos="r" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="2.9656144976615906e-01" nType="-1"/>
                </Node>
              </Node>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="1.4375910162925720e-02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.6106815934181213e-01" nType="-1"/>
          </Node>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.3522948622703552e-01" nType="-1"/>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="2.8292863040364474e-01" itree="41">
      <Node pos="s" depth="0" NCoef="0" IVar="4" Cut="4.3941531372070312e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1672053337097168e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="4" Cut="2.1317012023925781e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3834289312362671e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="0" Cut="-1.0416657924652100e+00" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.4872411489486694e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="0" Cut="-6.6984623670578003e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.5822587013244629e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="-7.8340160846710205e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.9402593374252319e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="3" Cut="-3.4997820854187012e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.4453319311141968e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="3" Cut="-4.6470996737480164e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.5822044610977173e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.7503830194473267e-01" nType="1"/>
                  <Node pos="r" depth="6" NCoef="0" IVar="3" Cut="-6.6179257631301880e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3938531875610352e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="3" Cut="-7.8202360868453979e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.7613337039947510e-01" nType="0">
                      <Node pos="l" depth="8" NCoef="0" IVar="-1" Cut="-2.2574704885482788e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.6685342788696289e-01" nType="1"/>
                      <Node pos="r" depth="8" NCoef="0" IVar="1" Cut="-3.2487905025482178e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2440255880355835e-01" nType="0">
                        <Node pos="l" depth="9" NCoef="0" IVar="4" Cut="3.5195574951171875e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.9142696857452393e-01" nType="0">
                          <Node pos="l" depth="10" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.0591074228286743e-01" nType="1"/>
                          <Node pos="r" depth="10" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.8643457889556885e-01" nType="-1"/>
                        </Node>
                        <Node pos="r" depth="9" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.0769514441490173e-01" nType="-1"/>
                      </Node>
                    </Node>
                    <Node pos="r" depth="7" NCoef="0" IVar="3" Cut="-6.3036829233169556e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9324715137481689e-01" nType="0">
                      <Node pos="l" depth="8" NCoef="0" IVar="2" Cut="-5.0631070137023926e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.4835116863250732e-01" nType="0">
                        <Node pos="l" depth="9" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.1723699569702148e-01" nType="1"/>
                        <Node pos="r" depth="9" NCoef="0" IVar="4" Cut="3.3915396118164062e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.8578578233718872e-01" nType="0">
                          <Node pos="l" depth="10" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.8547860383987427e-01" nType="1"/>
                          <Node pos="r" depth="10" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.7258616089820862e-01" nType="-1"/>
                        </Node>
                      </Node>
                      <Node pos="r" depth="8" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="2.9159334301948547e-01" nType="-1"/>
                    </Node>
                  </Node>
                </Node>
                <Node pos="r" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.0567409992218018e-01" nType="-1"/>
              </Node>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.3569535017013550e-01" nType="-1"/>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.2517248392105103e-01" nType="-1"/>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="1" Cut="1.4289419353008270e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.3000599741935730e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.4526448249816895e-01" nType="1"/>
          <Node pos="r" depth="2" NCoef="0" IVar="3" Cut="-3.9479658007621765e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.6011537909507751e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3910768032073975e-01" nType="1"/>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="2.8351986408233643e-01" nType="-1"/>
          </Node>
        </Node>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="3.1079799729898999e-01" itree="42">
      <Node pos="s" depth="0" NCoef="0" IVar="4" Cut="4.2372195434570312e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1558727025985718e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="5" Cut="1.5700155496597290e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.4543024301528931e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="4" Cut="3.9835064697265625e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.5904334783554077e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.5657597780227661e-01" nType="1"/>
            <Node pos="r" depth="3" NCoef="0" IVar="0" Cut="1.4208955764770508e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.4029804468154907e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="5" Cut="1.2563925981521606e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.5693453550338745e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="8.8198554515838623e-01" nType="1"/>
                <Node pos="r" depth="5" NCoef="0" IVar="5" Cut="3.7580661475658417e-02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3654438257217407e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="3" Cut="-8.5363519191741943e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.8102887868881226e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="5" Cut="4.9278832972049713e-02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.2609219551086426e-01" nType="0">
                      <Node pos="l" depth="8" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="8.4200054407119751e-01" nType="1"/>
                      <Node pos="r" depth="8" NCoef="0" IVar="3" Cut="-5.8027660846710205e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.8759230375289917e-01" nType="0">
                        <Node pos="l" depth="9" NCoef="0" IVar="-1" Cut="3.4622717285156250e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.9959509372711182e-01" nType="1"/>
                        <Node pos="r" depth="9" NCoef="0" IVar="4" Cut="3.4419836425781250e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3199541568756104e-01" nType="0">
                          <Node pos="l" depth="10" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.9381570816040039e-01" nType="1"/>
                          <Node pos="r" depth="10" NCoef="0" IVar="0" Cut="-2.1132409572601318e-02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.2677387595176697e-01" nType="0">
                            <Node pos="l" depth="11" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.4434758424758911e-01" nType="1"/>
                            <Node pos="r" depth="11" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="2.9162019491195679e-01" nType="-1"/>
                          </Node>
                        </Node>
                      </Node>
                    </Node>
                    <Node pos="r" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.6448276042938232e-01" nType="-1"/>
                  </Node>
                  <Node pos="r" depth="6" NCoef="0" IVar="0" Cut="2.4985760450363159e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.7374624013900757e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.2581968307495117e-01" nType="1"/>
                    <Node pos="r" depth="7" NCoef="0" IVar="5" Cut="1.5838252380490303e-02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.0741249918937683e-01" nType="0">
                      <Node pos="l" depth="8" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0459605455398560e-01" nType="1"/>
                      <Node pos="r" depth="8" NCoef="0" IVar="-1" Cut="-7.1807259321212769e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.3581945300102234e-01" nType="-1"/>
                    </Node>
                  </Node>
                </Node>
              </Node>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="2.9203248023986816e-01" nType="-1"/>
            </Node>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="0" Cut="2.5075584650039673e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.3892863392829895e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.9686011075973511e-01" nType="1"/>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="2.9730653762817383e-01" nType="-1"/>
          </Node>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="2" Cut="-7.1548670530319214e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.3078941106796265e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.4217845201492310e-01" nType="1"/>
          <Node pos="r" depth="2" NCoef="0" IVar="5" Cut="6.1749938875436783e-02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.8488158583641052e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="3" Cut="-4.6115067601203918e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.7720634937286377e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3945475816726685e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.5471361875534058e-01" nType="-1"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="6.4032822847366333e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="2.9108232259750366e-01" nType="-1"/>
          </Node>
        </Node>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="2.8975693081984460e-01" itree="43">
      <Node pos="s" depth="0" NCoef="0" IVar="4" Cut="4.0802859497070312e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9510997533798218e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="3" Cut="-8.1705647706985474e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2488750219345093e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="2" Cut="-7.6798909902572632e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.1903429031372070e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="8.1870198249816895e-01" nType="1"/>
            <Node pos="r" depth="3" NCoef="0" IVar="5" Cut="8.5910312831401825e-02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.5749017000198364e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.9149279594421387e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.6042004227638245e-01" nType="-1"/>
            </Node>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="5" Cut="1.5700155496597290e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0203287601470947e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="0" Cut="1.4208955764770508e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1940673589706421e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="2" Cut="-5.1011043787002563e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3295880556106567e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="-1" Cut="6.1030411720275879e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.2632125616073608e-01" nType="1"/>
                <Node pos="r" depth="5" NCoef="0" IVar="5" Cut="2.3666707798838615e-02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9930533766746521e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="0" Cut="-3.2991561293601990e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.5143862962722778e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="-1" Cut="5.8648448437452316e-02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.2657024860382080e-01" nType="1"/>
                    <Node pos="r" depth="7" NCoef="0" IVar="4" Cut="3.6345477294921875e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.4626131653785706e-01" nType="0">
                      <Node pos="l" depth="8" NCoef="0" IVar="0" Cut="1.5459232032299042e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.4819434881210327e-01" nType="0">
                        <Node pos="l" depth="9" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.3315978050231934e-01" nType="1"/>
                        <Node pos="r" depth="9" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.9962238073348999e-01" nType="-1"/>
                      </Node>
                      <Node pos="r" depth="8" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.4121099114418030e-01" nType="-1"/>
                    </Node>
                  </Node>
                  <Node pos="r" depth="6" NCoef="0" IVar="-1" Cut="-3.0359813570976257e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.9047107100486755e-01" nType="-1"/>
                </Node>
              </Node>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.1624335050582886e-01" nType="-1"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="1.9045357406139374e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.8027107715606689e-01" nType="-1"/>
          </Node>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="5" Cut="7.2312071919441223e-02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.3138509988784790e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="5" Cut="1.9877995550632477e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.8141735792160034e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.4521223306655884e-01" nType="1"/>
            <Node pos="r" depth="3" NCoef="0" IVar="4" Cut="4.6577539062500000e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.4018459320068359e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.4427415132522583e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="2.5288337469100952e-01" nType="-1"/>
            </Node>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="4.8943114280700684e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.7952142953872681e-01" nType="-1"/>
        </Node>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="2.6592701288237425e-01" itree="44">
      <Node pos="s" depth="0" NCoef="0" IVar="4" Cut="4.0802859497070312e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0620383024215698e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="3" Cut="-8.1705647706985474e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3306251764297485e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="0" Cut="-2.9270960018038750e-02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.1601936817169189e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.6990175247192383e-01" nType="1"/>
            <Node pos="r" depth="3" NCoef="0" IVar="0" Cut="6.3522255420684814e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.4796212911605835e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.7545479536056519e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.8939815759658813e-01" nType="-1"/>
            </Node>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="0" Cut="8.6838805675506592e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1295495033264160e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="2" Cut="-5.0830572843551636e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3080266714096069e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.0380228757858276e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="4" Cut="3.6345477294921875e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0539398193359375e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="1" Cut="-3.6423185467720032e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.5091202259063721e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.0235818624496460e-01" nType="1"/>
                  <Node pos="r" depth="6" NCoef="0" IVar="1" Cut="7.1683697402477264e-02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2382624149322510e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="0" Cut="-5.5657541751861572e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.7230013608932495e-01" nType="0">
                      <Node pos="l" depth="8" NCoef="0" IVar="0" Cut="1.0778570920228958e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.3233810663223267e-01" nType="0">
                        <Node pos="l" depth="9" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.7113497257232666e-01" nType="1"/>
                        <Node pos="r" depth="9" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.8918315768241882e-01" nType="-1"/>
                      </Node>
                      <Node pos="r" depth="8" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.6721565723419189e-01" nType="-1"/>
                    </Node>
                    <Node pos="r" depth="7" NCoef="0" IVar="1" Cut="-9.7059033811092377e-02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.2317667603492737e-01" nType="0">
                      <Node pos="l" depth="8" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3972715139389038e-01" nType="1"/>
                      <Node pos="r" depth="8" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="2.9751366376876831e-01" nType="-1"/>
                    </Node>
                  </Node>
                </Node>
                <Node pos="r" depth="5" NCoef="0" IVar="5" Cut="5.8653231710195541e-02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.3266126513481140e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0821977853775024e-01" nType="1"/>
                  <Node pos="r" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.6114063858985901e-01" nType="-1"/>
                </Node>
              </Node>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="5" Cut="9.8719120025634766e-02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.3921631574630737e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="5" Cut="4.7264166176319122e-02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2628880739212036e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.4168024063110352e-01" nType="1"/>
                <Node pos="r" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.2117038369178772e-01" nType="-1"/>
              </Node>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.0954629182815552e-01" nType="-1"/>
            </Node>
          </Node>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="0" Cut="7.0428001880645752e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.4921487569808960e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="5" Cut="8.2712762057781219e-02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.7924420237541199e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="2" Cut="-5.9035146236419678e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.5434250831604004e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.3438665866851807e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.8316246271133423e-01" nType="-1"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.5641980171203613e-01" nType="-1"/>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="5" Cut="9.5100022852420807e-02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.3463856577873230e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.4138994216918945e-01" nType="1"/>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="1.3796059787273407e-01" nType="-1"/>
          </Node>
        </Node>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="3.1979848432931623e-01" itree="45">
      <Node pos="s" depth="0" NCoef="0" IVar="0" Cut="4.8637726902961731e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1050066947937012e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="3" Cut="-8.7392145395278931e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3837573528289795e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="8.1998246908187866e-01" nType="1"/>
          <Node pos="r" depth="2" NCoef="0" IVar="1" Cut="-3.2583191990852356e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1760685443878174e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="2" Cut="-8.1820070743560791e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.4164677858352661e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="3" Cut="-4.8286527395248413e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.2135368585586548e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="-1" Cut="-6.2834268808364868e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.0522922277450562e-01" nType="1"/>
                <Node pos="r" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.6821957826614380e-01" nType="-1"/>
              </Node>
              <Node pos="r" depth="4" NCoef="0" IVar="0" Cut="-2.2212043404579163e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1891595125198364e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="2" Cut="-5.4719948768615723e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.7642889022827148e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="0" Cut="1.7958959937095642e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.3794887065887451e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="-1" Cut="-7.1317625045776367e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.3296004533767700e-01" nType="1"/>
                    <Node pos="r" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.6528825163841248e-01" nType="-1"/>
                  </Node>
                  <Node pos="r" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.6509158611297607e-01" nType="-1"/>
                </Node>
                <Node pos="r" depth="5" NCoef="0" IVar="3" Cut="-4.2216634750366211e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.0496239066123962e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.6876373291015625e-01" nType="1"/>
                  <Node pos="r" depth="6" NCoef="0" IVar="-1" Cut="5.1783367991447449e-02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.2709342241287231e-01" nType="-1"/>
                </Node>
              </Node>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="2" Cut="-7.0703989267349243e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.8198676705360413e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0361829996109009e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="2.9389014840126038e-01" nType="-1"/>
            </Node>
          </Node>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="4" Cut="4.6295532226562500e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.5856991410255432e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="2" Cut="-5.0289982557296753e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.8152354359626770e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="0" Cut="6.5335178375244141e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.5958151817321777e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.2320616245269775e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.1105315089225769e-01" nType="-1"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="4" Cut="4.0707562255859375e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.3880370259284973e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="5" Cut="7.9184278845787048e-02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.7118189930915833e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="5" Cut="3.0849052593111992e-02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.7308429479598999e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.6895177364349365e-01" nType="1"/>
                  <Node pos="r" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="2.7547621726989746e-01" nType="-1"/>
                </Node>
                <Node pos="r" depth="5" NCoef="0" IVar="-1" Cut="1.0807434469461441e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.8536822795867920e-01" nType="-1"/>
              </Node>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="2.8814369440078735e-01" nType="-1"/>
            </Node>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="2.4813269078731537e-01" nType="-1"/>
        </Node>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="3.0491662011897197e-01" itree="46">
      <Node pos="s" depth="0" NCoef="0" IVar="4" Cut="2.1186167907714844e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2606338262557983e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="4" Cut="2.5235684204101562e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3230714797973633e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="8.0402773618698120e-01" nType="1"/>
          <Node pos="r" depth="2" NCoef="0" IVar="0" Cut="8.6838805675506592e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2262121438980103e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="3" Cut="-8.5585862398147583e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.4040884971618652e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.8515630960464478e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="2" Cut="-4.8980543017387390e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2522528171539307e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="-1" Cut="2.1668222546577454e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.7050284147262573e-01" nType="1"/>
                <Node pos="r" depth="5" NCoef="0" IVar="1" Cut="-3.2583191990852356e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0222772359848022e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="3" Cut="-7.4100917577743530e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1990389823913574e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.3294681310653687e-01" nType="1"/>
                    <Node pos="r" depth="7" NCoef="0" IVar="5" Cut="1.6345764696598053e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9921193718910217e-01" nType="0">
                      <Node pos="l" depth="8" NCoef="0" IVar="2" Cut="-8.2433670759201050e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2405887842178345e-01" nType="0">
                        <Node pos="l" depth="9" NCoef="0" IVar="-1" Cut="5.8907842636108398e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.2662643194198608e-01" nType="1"/>
                        <Node pos="r" depth="9" NCoef="0" IVar="2" Cut="-6.7615044116973877e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9918794631958008e-01" nType="0">
                          <Node pos="l" depth="10" NCoef="0" IVar="2" Cut="-6.3399165868759155e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.7021874189376831e-01" nType="0">
                            <Node pos="l" depth="11" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.9308825731277466e-01" nType="1"/>
                            <Node pos="r" depth="11" NCoef="0" IVar="0" Cut="9.3240328133106232e-02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1267391443252563e-01" nType="0">
                              <Node pos="l" depth="12" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.6358375549316406e-01" nType="1"/>
                              <Node pos="r" depth="12" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.5998948812484741e-01" nType="-1"/>
                            </Node>
                          </Node>
                          <Node pos="r" depth="10" NCoef="0" IVar="0" Cut="-2.3994078859686852e-02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.2802393436431885e-01" nType="0">
                            <Node pos="l" depth="11" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.1250203847885132e-01" nType="1"/>
                            <Node pos="r" depth="11" NCoef="0" IVar="-1" Cut="5.1123730838298798e-02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.7475156784057617e-01" nType="-1"/>
                          </Node>
                        </Node>
                      </Node>
                      <Node pos="r" depth="8" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.4795391559600830e-01" nType="-1"/>
                    </Node>
                  </Node>
                  <Node pos="r" depth="6" NCoef="0" IVar="1" Cut="-5.9186595678329468e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.9611628651618958e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1481658220291138e-01" nType="1"/>
                    <Node pos="r" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="2.9355290532112122e-01" nType="-1"/>
                  </Node>
                </Node>
              </Node>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="5" Cut="1.3378070294857025e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.4426527619361877e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.5211921930313110e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="3.5638906860351562e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.8258352875709534e-01" nType="-1"/>
            </Node>
          </Node>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.5569310188293457e-01" nType="-1"/>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="3.0434603985236997e-01" itree="47">
      <Node pos="s" depth="0" NCoef="0" IVar="3" Cut="-1.8124008178710938e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2902603149414062e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="5" Cut="1.9965250790119171e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3565633296966553e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.4996820688247681e-01" nType="1"/>
          <Node pos="r" depth="2" NCoef="0" IVar="4" Cut="4.2675933837890625e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2638584375381470e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="2" Cut="-2.8088578581809998e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.4799312353134155e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.8652629852294922e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="2" Cut="-4.6569192409515381e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3638839721679688e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="0" Cut="1.6549421846866608e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.6762242317199707e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="0" Cut="4.3020334839820862e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.6351449489593506e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.8571867942810059e-01" nType="1"/>
                    <Node pos="r" depth="7" NCoef="0" IVar="0" Cut="6.1294722557067871e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.9957021474838257e-01" nType="0">
                      <Node pos="l" depth="8" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.3562699556350708e-01" nType="1"/>
                      <Node pos="r" depth="8" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.2276668548583984e-01" nType="-1"/>
                    </Node>
                  </Node>
                  <Node pos="r" depth="6" NCoef="0" IVar="1" Cut="1.8684127926826477e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2033793926239014e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="0" Cut="-2.3230610787868500e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.1995458602905273e-01" nType="0">
                      <Node pos="l" depth="8" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.6363819837570190e-01" nType="1"/>
                      <Node pos="r" depth="8" NCoef="0" IVar="3" Cut="-4.7107216715812683e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.5954253673553467e-01" nType="0">
                        <Node pos="l" depth="9" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.9123333692550659e-01" nType="1"/>
                        <Node pos="r" depth="9" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.6243885159492493e-01" nType="-1"/>
                      </Node>
                    </Node>
                    <Node pos="r" depth="7" NCoef="0" IVar="3" Cut="-6.0189557075500488e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.4696006178855896e-01" nType="0">
                      <Node pos="l" depth="8" NCoef="0" IVar="3" Cut="-6.8125724792480469e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0902354717254639e-01" nType="0">
                        <Node pos="l" depth="9" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.1529000997543335e-01" nType="1"/>
                        <Node pos="r" depth="9" NCoef="0" IVar="3" Cut="-8.0631643533706665e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.4555544853210449e-01" nType="0">
                          <Node pos="l" depth="10" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.5057263374328613e-01" nType="1"/>
                          <Node pos="r" depth="10" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.2728314399719238e-01" nType="-1"/>
                        </Node>
                      </Node>
                      <Node pos="r" depth="8" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="2.9235842823982239e-01" nType="-1"/>
                    </Node>
                  </Node>
                </Node>
                <Node pos="r" depth="5" NCoef="0" IVar="5" Cut="7.7336594462394714e-02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.0870219469070435e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3800648450851440e-01" nType="1"/>
                  <Node pos="r" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="2.9437294602394104e-01" nType="-1"/>
                </Node>
              </Node>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="3" Cut="-6.7881822586059570e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.6014469861984253e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="1" Cut="8.1889253854751587e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1948469877243042e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.4191061258316040e-01" nType="1"/>
                <Node pos="r" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.8118159174919128e-01" nType="-1"/>
              </Node>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="2.6905611157417297e-01" nType="-1"/>
            </Node>
          </Node>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.1726297736167908e-01" nType="-1"/>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="2.9182019527955777e-01" itree="48">
      <Node pos="s" depth="0" NCoef="0" IVar="1" Cut="-5.1277160644531250e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2815866470336914e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="2" Cut="-4.3443626165390015e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.4503923654556274e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="0" Cut="9.5255821943283081e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.5877751111984253e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.5155007839202881e-01" nType="1"/>
            <Node pos="r" depth="3" NCoef="0" IVar="5" Cut="9.0312421321868896e-02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.4741322994232178e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="5" Cut="7.1523569524288177e-02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.8104461431503296e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="-1" Cut="-7.3140060901641846e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.5743985176086426e-01" nType="1"/>
                <Node pos="r" depth="5" NCoef="0" IVar="4" Cut="4.4609484863281250e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.4904109239578247e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.8868887424468994e-01" nType="1"/>
                  <Node pos="r" depth="6" NCoef="0" IVar="5" Cut="5.9292137622833252e-02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1012963056564331e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="5" Cut="4.3549876660108566e-02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3823965787887573e-01" nType="0">
                      <Node pos="l" depth="8" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.0988571643829346e-01" nType="1"/>
                      <Node pos="r" depth="8" NCoef="0" IVar="1" Cut="4.5234552025794983e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1074445247650146e-01" nType="0">
                        <Node pos="l" depth="9" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.1359852552413940e-01" nType="1"/>
                        <Node pos="r" depth="9" NCoef="0" IVar="2" Cut="-6.7661446332931519e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.4670113921165466e-01" nType="0">
                          <Node pos="l" depth="10" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3032749891281128e-01" nType="1"/>
                          <Node pos="r" depth="10" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.6971867084503174e-01" nType="-1"/>
                        </Node>
                      </Node>
                    </Node>
                    <Node pos="r" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.4240299463272095e-01" nType="-1"/>
                  </Node>
                </Node>
              </Node>
              <Node pos="r" depth="4" NCoef="0" IVar="4" Cut="3.9156945800781250e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.7864657640457153e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="0" Cut="9.3068838119506836e-02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.9898966550827026e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.2617530822753906e-01" nType="1"/>
                  <Node pos="r" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.4816040992736816e-01" nType="-1"/>
                </Node>
                <Node pos="r" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.6798974871635437e-01" nType="-1"/>
              </Node>
            </Node>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="5" Cut="1.0902542620897293e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.6291643381118774e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.9528422355651855e-01" nType="1"/>
            <Node pos="r" depth="3" NCoef="0" IVar="2" Cut="-2.9674729704856873e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.1274964809417725e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1468360424041748e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.0492725968360901e-01" nType="-1"/>
            </Node>
          </Node>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="5" Cut="1.2481353431940079e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.5374423265457153e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.8434160947799683e-01" nType="1"/>
          <Node pos="r" depth="2" NCoef="0" IVar="5" Cut="2.3079430684447289e-02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.0836352109909058e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.5235886573791504e-01" nType="1"/>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="1.0065339505672455e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.7140929698944092e-01" nType="-1"/>
          </Node>
        </Node>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="3.3119347093897311e-01" itree="49">
      <Node pos="s" depth="0" NCoef="0" IVar="0" Cut="1.6324095726013184e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1968383789062500e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="2" Cut="-3.4338366985321045e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2713185548782349e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="0" Cut="6.4692787826061249e-02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3773230314254761e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="1" Cut="1.2979019880294800e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.7064610719680786e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="5" Cut="4.5231316238641739e-02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.9119331836700439e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="4" Cut="3.3062484741210938e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.4757436513900757e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="-1" Cut="3.9894622802734375e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.9465559720993042e-01" nType="1"/>
                  <Node pos="r" depth="6" NCoef="0" IVar="5" Cut="1.0119644552469254e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9762731790542603e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.6658798456192017e-01" nType="1"/>
                    <Node pos="r" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.2274212837219238e-01" nType="-1"/>
                  </Node>
                </Node>
                <Node pos="r" depth="5" NCoef="0" IVar="5" Cut="2.9874140396714211e-02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.8737713694572449e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.8348274230957031e-01" nType="1"/>
                  <Node pos="r" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.6830589175224304e-01" nType="-1"/>
                </Node>
              </Node>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.0786556005477905e-01" nType="-1"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="0" Cut="-4.6995803713798523e-02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0359541177749634e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="5" Cut="1.2449146062135696e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3268021345138550e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.3334324359893799e-01" nType="1"/>
                <Node pos="r" depth="5" NCoef="0" IVar="1" Cut="1.2084621191024780e+00" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9963435530662537e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.5943624973297119e-01" nType="1"/>
                  <Node pos="r" depth="6" NCoef="0" IVar="5" Cut="9.3458637595176697e-02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.7119098901748657e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="5" Cut="7.2528868913650513e-02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9419069290161133e-01" nType="0">
                      <Node pos="l" depth="8" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.0673286914825439e-01" nType="1"/>
                      <Node pos="r" depth="8" NCoef="0" IVar="3" Cut="-6.2994855642318726e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.6043658256530762e-01" nType="0">
                        <Node pos="l" depth="9" NCoef="0" IVar="2" Cut="-7.0938217639923096e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.4636436700820923e-01" nType="0">
                          <Node pos="l" depth="10" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.6614433526992798e-01" nType="1"/>
                          <Node pos="r" depth="10" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.6000114083290100e-01" nType="-1"/>
                        </Node>
                        <Node pos="r" depth="9" NCoef="0" IVar="3" Cut="-7.9515117406845093e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.6103233695030212e-01" nType="0">
                          <Node pos="l" depth="10" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.5805462598800659e-01" nType="1"/>
                          <Node pos="r" depth="10" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="2.7153134346008301e-01" nType="-1"/>
                        </Node>
                      </Node>
                    </Node>
                    <Node pos="r" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="2.8818410634994507e-01" nType="-1"/>
                  </Node>
                </Node>
              </Node>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.3906829357147217e-01" nType="-1"/>
            </Node>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="4" Cut="3.4286184692382812e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.0961357951164246e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.8122730255126953e-01" nType="1"/>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="2.9190906882286072e-01" nType="-1"/>
          </Node>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.2762661576271057e-01" nType="-1"/>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="3.1962297196786377e-01" itree="50">
      <Node pos="s" depth="0" NCoef="0" IVar="4" Cut="4.0802859497070312e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1461285352706909e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="4" Cut="2.0999864196777344e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3747814893722534e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="4" Cut="2.5283241271972656e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.4651278257369995e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.5261592864990234e-01" nType="1"/>
            <Node pos="r" depth="3" NCoef="0" IVar="5" Cut="3.6007046699523926e-02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3563117980957031e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="5" Cut="4.8338167369365692e-02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.6753140687942505e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="8.4804260730743408e-01" nType="1"/>
                <Node pos="r" depth="5" NCoef="0" IVar="2" Cut="-3.2811635732650757e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2621483802795410e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="5" Cut="1.1981996893882751e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.4179859161376953e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="0" Cut="1.9943347573280334e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.8149105310440063e-01" nType="0">
                      <Node pos="l" depth="8" NCoef="0" IVar="-1" Cut="8.7148696184158325e-02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.0465469360351562e-01" nType="1"/>
                      <Node pos="r" depth="8" NCoef="0" IVar="0" Cut="-2.7992314100265503e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0823014974594116e-01" nType="0">
                        <Node pos="l" depth="9" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.8782997131347656e-01" nType="1"/>
                        <Node pos="r" depth="9" NCoef="0" IVar="3" Cut="-6.2864100933074951e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.9515125751495361e-01" nType="0">
                          <Node pos="l" depth="10" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1930510997772217e-01" nType="1"/>
                          <Node pos="r" depth="10" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.1787410378456116e-01" nType="-1"/>
                        </Node>
                      </Node>
                    </Node>
                    <Node pos="r" depth="7" NCoef="0" IVar="0" Cut="3.7476858496665955e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.6380746364593506e-01" nType="0">
                      <Node pos="l" depth="8" NCoef="0" IVar="0" Cut="-1.3284714519977570e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.8573204278945923e-01" nType="0">
                        <Node pos="l" depth="9" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.0238137245178223e-01" nType="1"/>
                        <Node pos="r" depth="9" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.6277305483818054e-01" nType="-1"/>
                      </Node>
                      <Node pos="r" depth="8" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="2.8720039129257202e-01" nType="-1"/>
                    </Node>
                  </Node>
                  <Node pos="r" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.8716164231300354e-01" nType="-1"/>
                </Node>
              </Node>
              <Node pos="r" depth="4" NCoef="0" IVar="2" Cut="-4.2823368310928345e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.7667011618614197e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="0" Cut="2.4985760450363159e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1333826780319214e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.7377299070358276e-01" nType="1"/>
                  <Node pos="r" depth="6" NCoef="0" IVar="1" Cut="-1.1676162481307983e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.7552487254142761e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.4311102628707886e-01" nType="1"/>
                    <Node pos="r" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.3706092834472656e-01" nType="-1"/>
                  </Node>
                </Node>
                <Node pos="r" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="2.4952870607376099e-01" nType="-1"/>
              </Node>
            </Node>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.4602433443069458e-01" nType="-1"/>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="0" Cut="7.0428001880645752e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.6614515781402588e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="1" Cut="1.0271172523498535e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0590246915817261e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="3" Cut="-6.7218363285064697e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.5276328325271606e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.0834068059921265e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.3624711036682129e-01" nType="-1"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="2.9882970452308655e-01" nType="-1"/>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="2.9437056183815002e-01" nType="-1"/>
        </Node>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="3.0301991268858908e-01" itree="51">
      <Node pos="s" depth="0" NCoef="0" IVar="1" Cut="-1.0457229614257812e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0620055198669434e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.1085274219512939e-01" nType="1"/>
        <Node pos="r" depth="1" NCoef="0" IVar="1" Cut="1.8008706569671631e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9822250008583069e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="2" Cut="-9.5179116725921631e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0435400009155273e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="2" Cut="-8.1379371881484985e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1251614093780518e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="7.5879231095314026e-02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.1602121591567993e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="4" Cut="3.8405947875976562e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9951297044754028e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="2" Cut="-7.3144644498825073e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3926974534988403e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="5" Cut="8.4867216646671295e-02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.5283542871475220e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="8.2944166660308838e-01" nType="1"/>
                    <Node pos="r" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.4034311175346375e-01" nType="-1"/>
                  </Node>
                  <Node pos="r" depth="6" NCoef="0" IVar="0" Cut="-1.1058673262596130e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1355338096618652e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="2" Cut="-6.1418086290359497e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.5514657497406006e-01" nType="0">
                      <Node pos="l" depth="8" NCoef="0" IVar="-1" Cut="-7.1611560881137848e-02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.1869063377380371e-01" nType="1"/>
                      <Node pos="r" depth="8" NCoef="0" IVar="5" Cut="4.0114611387252808e-02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0716459751129150e-01" nType="0">
                        <Node pos="l" depth="9" NCoef="0" IVar="5" Cut="9.8619408905506134e-02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.6986969709396362e-01" nType="0">
                          <Node pos="l" depth="10" NCoef="0" IVar="-1" Cut="3.1295870971679688e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.8190503120422363e-01" nType="1"/>
                          <Node pos="r" depth="10" NCoef="0" IVar="1" Cut="-1.9390079379081726e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.6026483178138733e-01" nType="0">
                            <Node pos="l" depth="11" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.4503613710403442e-01" nType="1"/>
                            <Node pos="r" depth="11" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.0293493866920471e-01" nType="-1"/>
                          </Node>
                        </Node>
                        <Node pos="r" depth="9" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.3459499478340149e-01" nType="-1"/>
                      </Node>
                    </Node>
                    <Node pos="r" depth="7" NCoef="0" IVar="-1" Cut="1.5451946854591370e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.3130902051925659e-01" nType="-1"/>
                  </Node>
                </Node>
                <Node pos="r" depth="5" NCoef="0" IVar="2" Cut="-4.3971362709999084e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.5615589618682861e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="0" Cut="-2.1075074374675751e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.8098203539848328e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="0" Cut="2.3134307563304901e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2463400363922119e-01" nType="0">
                      <Node pos="l" depth="8" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.4151173830032349e-01" nType="1"/>
                      <Node pos="r" depth="8" NCoef="0" IVar="5" Cut="7.7124491333961487e-02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.6279397606849670e-01" nType="0">
                        <Node pos="l" depth="9" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.4292500019073486e-01" nType="1"/>
                        <Node pos="r" depth="9" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.9006784558296204e-01" nType="-1"/>
                      </Node>
                    </Node>
                    <Node pos="r" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.3820113539695740e-01" nType="-1"/>
                  </Node>
                  <Node pos="r" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="2.6619341969490051e-01" nType="-1"/>
                </Node>
              </Node>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.7128636240959167e-01" nType="-1"/>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.4722054004669189e-01" nType="-1"/>
        </Node>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="3.1601636114709708e-01" itree="52">
      <Node pos="s" depth="0" NCoef="0" IVar="1" Cut="2.0179769024252892e-02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0532859563827515e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="5" Cut="1.3254907727241516e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.4405415058135986e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="-1" Cut="-6.2966960668563843e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.7413508892059326e-01" nType="1"/>
          <Node pos="r" depth="2" NCoef="0" IVar="2" Cut="-8.3196818828582764e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1570141315460205e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="5" Cut="8.7998270988464355e-02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.4098260402679443e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="1" Cut="-6.8280380964279175e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.8870416879653931e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="0" Cut="1.7831581830978394e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.5650832653045654e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="-1" Cut="7.5048840045928955e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.5930768251419067e-01" nType="1"/>
                  <Node pos="r" depth="6" NCoef="0" IVar="4" Cut="3.2652297973632812e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.6117546558380127e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.8987977504730225e-01" nType="1"/>
                    <Node pos="r" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.5172274708747864e-01" nType="-1"/>
                  </Node>
                </Node>
                <Node pos="r" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.4470313191413879e-01" nType="-1"/>
              </Node>
              <Node pos="r" depth="4" NCoef="0" IVar="5" Cut="1.0460800677537918e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.1011357307434082e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.8100330829620361e-01" nType="1"/>
                <Node pos="r" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="2.8352132439613342e-01" nType="-1"/>
              </Node>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.4086710214614868e-01" nType="-1"/>
          </Node>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="4" Cut="4.3941531372070312e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.7586765885353088e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="3" Cut="-6.6819614171981812e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0574368238449097e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.3504147529602051e-01" nType="1"/>
            <Node pos="r" depth="3" NCoef="0" IVar="3" Cut="-5.4779452085494995e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.8760876059532166e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="1" Cut="1.0136873722076416e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3132724761962891e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="4" Cut="3.5045864868164062e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.0206860303878784e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.3966056108474731e-01" nType="1"/>
                  <Node pos="r" depth="6" NCoef="0" IVar="3" Cut="-4.7085422277450562e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.8332569003105164e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.1372503042221069e-01" nType="1"/>
                    <Node pos="r" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="2.4982851743698120e-01" nType="-1"/>
                  </Node>
                </Node>
                <Node pos="r" depth="5" NCoef="0" IVar="3" Cut="-3.2281666994094849e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.4148829579353333e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.5242210626602173e-01" nType="1"/>
                  <Node pos="r" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.2369861006736755e-01" nType="-1"/>
                </Node>
              </Node>
              <Node pos="r" depth="4" NCoef="0" IVar="1" Cut="3.1135571002960205e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.9567863941192627e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2132952213287354e-01" nType="1"/>
                <Node pos="r" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.0483806133270264e-01" nType="-1"/>
              </Node>
            </Node>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="-5.4527407884597778e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.9507564902305603e-01" nType="-1"/>
        </Node>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="2.8525736295961418e-01" itree="53">
      <Node pos="s" depth="0" NCoef="0" IVar="3" Cut="-1.8124008178710938e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0663864612579346e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="1" Cut="-1.0191798210144043e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1347368955612183e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.7967021465301514e-01" nType="1"/>
          <Node pos="r" depth="2" NCoef="0" IVar="0" Cut="1.4813867807388306e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0640738010406494e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="4" Cut="3.8017480468750000e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1426070928573608e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="3" Cut="-6.5292620658874512e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.5446541309356689e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="2" Cut="-4.7589752078056335e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.2604892253875732e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="0" Cut="5.9778768569231033e-02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.0896250009536743e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="8.6673551797866821e-01" nType="1"/>
                    <Node pos="r" depth="7" NCoef="0" IVar="0" Cut="-2.5712570548057556e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.2412583827972412e-01" nType="0">
                      <Node pos="l" depth="8" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.8244239091873169e-01" nType="1"/>
                      <Node pos="r" depth="8" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.3841511011123657e-01" nType="-1"/>
                    </Node>
                  </Node>
                  <Node pos="r" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.7702333331108093e-01" nType="-1"/>
                </Node>
                <Node pos="r" depth="5" NCoef="0" IVar="5" Cut="3.5882752388715744e-02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0316709280014038e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="3" Cut="-5.9514355659484863e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.5597048997879028e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="4" Cut="3.0039694213867188e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.6052919626235962e-01" nType="0">
                      <Node pos="l" depth="8" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.7043449878692627e-01" nType="1"/>
                      <Node pos="r" depth="8" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.6088993549346924e-01" nType="-1"/>
                    </Node>
                    <Node pos="r" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.1542363166809082e-01" nType="-1"/>
                  </Node>
                  <Node pos="r" depth="6" NCoef="0" IVar="3" Cut="-5.3569555282592773e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.2598173022270203e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.5221110582351685e-01" nType="1"/>
                    <Node pos="r" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.4415078163146973e-01" nType="-1"/>
                  </Node>
                </Node>
              </Node>
              <Node pos="r" depth="4" NCoef="0" IVar="1" Cut="5.6174099445343018e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.7476586699485779e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="-1" Cut="1.0003051757812500e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.0491842031478882e-01" nType="1"/>
                <Node pos="r" depth="5" NCoef="0" IVar="0" Cut="5.2803808450698853e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.1287571191787720e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="2" Cut="-6.1852657794952393e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.6357017755508423e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.7371324300765991e-01" nType="1"/>
                    <Node pos="r" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.9450645446777344e-01" nType="-1"/>
                  </Node>
                  <Node pos="r" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.1182166934013367e-01" nType="-1"/>
                </Node>
              </Node>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.0362993478775024e-01" nType="-1"/>
          </Node>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="2.8626731038093567e-01" nType="-1"/>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="3.0141499428732904e-01" itree="54">
      <Node pos="s" depth="0" NCoef="0" IVar="3" Cut="-6.3932001590728760e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1498252153396606e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="4" Cut="4.2568576049804688e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.5619126558303833e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="5" Cut="1.1942432075738907e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.9403228759765625e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="0" Cut="5.7499196380376816e-02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.1845725774765015e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="8.5957908630371094e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.8104273080825806e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="0" Cut="-2.8680276870727539e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.4260712862014771e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="5" Cut="3.9103586226701736e-02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.2966996431350708e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.9891818761825562e-01" nType="1"/>
                  <Node pos="r" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.8207476735115051e-01" nType="-1"/>
                </Node>
                <Node pos="r" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.3842047452926636e-01" nType="-1"/>
              </Node>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="1" Cut="-3.7323310971260071e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9630597233772278e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.4470440149307251e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.1148704886436462e-01" nType="-1"/>
            </Node>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.1114276647567749e-01" nType="-1"/>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="0" Cut="1.0436648875474930e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.8319169878959656e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="5" Cut="9.9581949412822723e-02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3361028432846069e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.2018331289291382e-01" nType="1"/>
            <Node pos="r" depth="3" NCoef="0" IVar="5" Cut="6.5579667687416077e-02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.7637429833412170e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="5" Cut="2.3675778880715370e-02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1858580112457275e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="2" Cut="-7.8364843130111694e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.4856088161468506e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="8.0983912944793701e-01" nType="1"/>
                  <Node pos="r" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.6310192346572876e-01" nType="-1"/>
                </Node>
                <Node pos="r" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.3072935938835144e-01" nType="-1"/>
              </Node>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.5701853036880493e-01" nType="-1"/>
            </Node>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="3" Cut="-3.8087788224220276e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.3243440985679626e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="3" Cut="-5.5033290386199951e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.7068202495574951e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="2" Cut="-4.4252669811248779e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.7715189456939697e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.5936338901519775e-01" nType="1"/>
                <Node pos="r" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.9328137040138245e-01" nType="-1"/>
              </Node>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.4562823176383972e-01" nType="-1"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="5.1010597497224808e-02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.0480661988258362e-01" nType="-1"/>
          </Node>
        </Node>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="2.9616063611031501e-01" itree="55">
      <Node pos="s" depth="0" NCoef="0" IVar="0" Cut="1.6324095726013184e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3080767393112183e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="4" Cut="3.9233532714843750e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3753262758255005e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="0" Cut="9.3785189092159271e-02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.6935936212539673e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="1" Cut="1.0551580190658569e+00" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.0797750949859619e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.6348274946212769e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="5" Cut="1.0512927919626236e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.7845908403396606e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="8.0841612815856934e-01" nType="1"/>
                <Node pos="r" depth="5" NCoef="0" IVar="0" Cut="-5.6302511692047119e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3602516651153564e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="0" Cut="-2.4217161536216736e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.1694437265396118e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="8.8919568061828613e-01" nType="1"/>
                    <Node pos="r" depth="7" NCoef="0" IVar="0" Cut="-6.2126889824867249e-02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2143472433090210e-01" nType="0">
                      <Node pos="l" depth="8" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.2770718336105347e-01" nType="1"/>
                      <Node pos="r" depth="8" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.3604120612144470e-01" nType="-1"/>
                    </Node>
                  </Node>
                  <Node pos="r" depth="6" NCoef="0" IVar="-1" Cut="3.3074411010742188e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.1164305806159973e-01" nType="-1"/>
                </Node>
              </Node>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="1" Cut="7.2643792629241943e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3119754791259766e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="1" Cut="2.0104563236236572e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.7215481996536255e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.7540314197540283e-01" nType="1"/>
                <Node pos="r" depth="5" NCoef="0" IVar="2" Cut="-6.0812491178512573e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3125673532485962e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.7663908004760742e-01" nType="1"/>
                  <Node pos="r" depth="6" NCoef="0" IVar="2" Cut="-4.4435167312622070e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.7734156250953674e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.0109680891036987e-01" nType="1"/>
                    <Node pos="r" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="2.5673204660415649e-01" nType="-1"/>
                  </Node>
                </Node>
              </Node>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.6889436841011047e-01" nType="-1"/>
            </Node>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="2" Cut="-8.0787849426269531e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9655705690383911e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.4790040254592896e-01" nType="1"/>
            <Node pos="r" depth="3" NCoef="0" IVar="4" Cut="4.3155062866210938e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.7426486015319824e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="4" Cut="5.0570239257812500e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2301728725433350e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="5" Cut="7.1787446737289429e-02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.6645476818084717e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.5887302160263062e-01" nType="1"/>
                  <Node pos="r" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.8154720664024353e-01" nType="-1"/>
                </Node>
                <Node pos="r" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.5678875446319580e-01" nType="-1"/>
              </Node>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="4.0758874511718750e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.0241089463233948e-01" nType="-1"/>
            </Node>
          </Node>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.4875506162643433e-01" nType="-1"/>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="3.3850559816354026e-01" itree="56">
      <Node pos="s" depth="0" NCoef="0" IVar="0" Cut="4.8637726902961731e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3917068243026733e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="3" Cut="-8.7392145395278931e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.6570351123809814e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.9769301414489746e-01" nType="1"/>
          <Node pos="r" depth="2" NCoef="0" IVar="5" Cut="5.7890780270099640e-02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.4916471242904663e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="1" Cut="4.7328901290893555e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.0262477397918701e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="-7.5719428062438965e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.7708837985992432e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="1" Cut="1.9629764556884766e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.5490624904632568e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="5" Cut="3.6775298416614532e-02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.2378108501434326e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="8.5076934099197388e-01" nType="1"/>
                  <Node pos="r" depth="6" NCoef="0" IVar="0" Cut="-1.3910742104053497e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.5716204643249512e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.3871091604232788e-01" nType="1"/>
                    <Node pos="r" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.7311195731163025e-01" nType="-1"/>
                  </Node>
                </Node>
                <Node pos="r" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.5083901882171631e-01" nType="-1"/>
              </Node>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="0" Cut="-9.8454482853412628e-02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9098193645477295e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="3" Cut="-6.5208536386489868e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.7497692108154297e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.2807824611663818e-01" nType="1"/>
                <Node pos="r" depth="5" NCoef="0" IVar="0" Cut="-3.4772425889968872e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1748561859130859e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.8046569824218750e-01" nType="1"/>
                  <Node pos="r" depth="6" NCoef="0" IVar="1" Cut="6.2101453542709351e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.4351330399513245e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.6154716014862061e-01" nType="1"/>
                    <Node pos="r" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.6171334981918335e-01" nType="-1"/>
                  </Node>
                </Node>
              </Node>
              <Node pos="r" depth="4" NCoef="0" IVar="0" Cut="1.8349828198552132e-02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.0730863809585571e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="1" Cut="3.6524379253387451e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.7059983015060425e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="1" Cut="-2.1321934461593628e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.4336464405059814e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.2077206373214722e-01" nType="1"/>
                    <Node pos="r" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.2360383272171021e-01" nType="-1"/>
                  </Node>
                  <Node pos="r" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.1746879220008850e-01" nType="-1"/>
                </Node>
                <Node pos="r" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="1.8934939801692963e-01" nType="-1"/>
              </Node>
            </Node>
          </Node>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="5" Cut="1.9720481708645821e-02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.8818230628967285e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="2" Cut="-2.8188240528106689e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1203799247741699e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.1584442853927612e-01" nType="1"/>
            <Node pos="r" depth="3" NCoef="0" IVar="0" Cut="6.1933535337448120e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.8540666699409485e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="4" Cut="3.1386859130859375e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2923244237899780e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="0" Cut="1.1832001209259033e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.8918464183807373e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.5435636043548584e-01" nType="1"/>
                  <Node pos="r" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.8650354743003845e-01" nType="-1"/>
                </Node>
                <Node pos="r" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.1255784630775452e-01" nType="-1"/>
              </Node>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.5954344272613525e-01" nType="-1"/>
            </Node>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="2.8762152791023254e-01" nType="-1"/>
        </Node>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="3.1376234880382908e-01" itree="57">
      <Node pos="s" depth="0" NCoef="0" IVar="3" Cut="-1.8124008178710938e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2744841575622559e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="5" Cut="8.8817894458770752e-02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3546023368835449e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="1" Cut="-6.8879175186157227e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.5896651744842529e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="1" Cut="8.7873935699462891e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.7579320669174194e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="1" Cut="5.6055879592895508e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.9992867708206177e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="8.0165988206863403e-01" nType="1"/>
                <Node pos="r" depth="5" NCoef="0" IVar="1" Cut="3.2287746667861938e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.6645065546035767e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="5" Cut="1.1530270799994469e-02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.0634374618530273e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="0" Cut="-2.1872177720069885e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.3815224170684814e-01" nType="0">
                      <Node pos="l" depth="8" NCoef="0" IVar="-1" Cut="-5.8892410993576050e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.8788903951644897e-01" nType="1"/>
                      <Node pos="r" depth="8" NCoef="0" IVar="3" Cut="-6.7239338159561157e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0828063488006592e-01" nType="0">
                        <Node pos="l" depth="9" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.2468522787094116e-01" nType="1"/>
                        <Node pos="r" depth="9" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.9061072468757629e-01" nType="-1"/>
                      </Node>
                    </Node>
                    <Node pos="r" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.6050012111663818e-01" nType="-1"/>
                  </Node>
                  <Node pos="r" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.0295046567916870e-01" nType="-1"/>
                </Node>
              </Node>
              <Node pos="r" depth="4" NCoef="0" IVar="4" Cut="3.8515768432617188e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.5574057102203369e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.0189300775527954e-01" nType="1"/>
                <Node pos="r" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.0305129289627075e-01" nType="-1"/>
              </Node>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="3" Cut="-8.3736199140548706e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.4819155335426331e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3277111053466797e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.8837856054306030e-01" nType="-1"/>
            </Node>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="1" Cut="-7.2676962614059448e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9321717023849487e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.6653037071228027e-01" nType="1"/>
            <Node pos="r" depth="3" NCoef="0" IVar="0" Cut="1.7186783254146576e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.7028803825378418e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="1" Cut="5.6507420539855957e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.5936360359191895e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="-1" Cut="2.8955515474081039e-02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.7766797542572021e-01" nType="1"/>
                <Node pos="r" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.2110219597816467e-01" nType="-1"/>
              </Node>
              <Node pos="r" depth="4" NCoef="0" IVar="1" Cut="-8.1027783453464508e-02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.1489556431770325e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="3" Cut="-5.9779864549636841e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1291084289550781e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.6277331113815308e-01" nType="1"/>
                  <Node pos="r" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.9265859127044678e-01" nType="-1"/>
                </Node>
                <Node pos="r" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="2.9685479402542114e-01" nType="-1"/>
              </Node>
            </Node>
          </Node>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="2.6988390088081360e-01" nType="-1"/>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="2.6385750188338747e-01" itree="58">
      <Node pos="s" depth="0" NCoef="0" IVar="5" Cut="2.3499345779418945e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2653580904006958e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.2438895702362061e-01" nType="1"/>
        <Node pos="r" depth="1" NCoef="0" IVar="5" Cut="4.8665564507246017e-02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2003186941146851e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="0" Cut="4.5215675234794617e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.6605321168899536e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="1" Cut="-4.1176182031631470e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.9947115182876587e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.5902026891708374e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="1" Cut="1.6472493112087250e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.7104533910751343e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="-1" Cut="-4.7393760085105896e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.3027310371398926e-01" nType="1"/>
                <Node pos="r" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.7352862358093262e-01" nType="-1"/>
              </Node>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="5" Cut="3.4854754805564880e-02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.7619244456291199e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.0918104648590088e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="-6.6086977720260620e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.0113404393196106e-01" nType="-1"/>
            </Node>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="4" Cut="3.9233523559570312e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.8745116591453552e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="4" Cut="3.7609497070312500e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2519094944000244e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.2712528705596924e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="4" Cut="3.5746636962890625e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9898597598075867e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="5" Cut="1.2374461442232132e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2735036611557007e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="5" Cut="9.9051527678966522e-02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.7767820358276367e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.8269773721694946e-01" nType="1"/>
                    <Node pos="r" depth="7" NCoef="0" IVar="3" Cut="-6.2059336900711060e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1971876621246338e-01" nType="0">
                      <Node pos="l" depth="8" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.0958063602447510e-01" nType="1"/>
                      <Node pos="r" depth="8" NCoef="0" IVar="3" Cut="-7.2329962253570557e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.6754378080368042e-01" nType="0">
                        <Node pos="l" depth="9" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3290766477584839e-01" nType="1"/>
                        <Node pos="r" depth="9" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.8080707192420959e-01" nType="-1"/>
                      </Node>
                    </Node>
                  </Node>
                  <Node pos="r" depth="6" NCoef="0" IVar="3" Cut="-5.9840971231460571e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.2765197157859802e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3757572174072266e-01" nType="1"/>
                    <Node pos="r" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="2.7887976169586182e-01" nType="-1"/>
                  </Node>
                </Node>
                <Node pos="r" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.6663389205932617e-01" nType="-1"/>
              </Node>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="0" Cut="3.7676036357879639e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.4467309117317200e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="5" Cut="1.0919960588216782e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.5102878808975220e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.4573007822036743e-01" nType="1"/>
                <Node pos="r" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.7131914496421814e-01" nType="-1"/>
              </Node>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="-2.7202290296554565e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.7228783965110779e-01" nType="-1"/>
            </Node>
          </Node>
        </Node>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="3.2286188078156269e-01" itree="59">
      <Node pos="s" depth="0" NCoef="0" IVar="0" Cut="8.6838805675506592e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2309989929199219e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="3" Cut="-3.5746628046035767e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.4182475805282593e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="5" Cut="6.1624445021152496e-02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.5713963508605957e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="0" Cut="2.3974804580211639e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.0919564962387085e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="-5.9287953376770020e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.6082289218902588e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="3" Cut="-5.7542032003402710e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.5639255046844482e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="0" Cut="-1.3788497447967529e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.3766622543334961e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.7665615081787109e-01" nType="1"/>
                  <Node pos="r" depth="6" NCoef="0" IVar="3" Cut="-7.1052271127700806e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.8436155319213867e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.7110228538513184e-01" nType="1"/>
                    <Node pos="r" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.5059308409690857e-01" nType="-1"/>
                  </Node>
                </Node>
                <Node pos="r" depth="5" NCoef="0" IVar="2" Cut="-6.9707119464874268e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.7118455171585083e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.6102728843688965e-01" nType="1"/>
                  <Node pos="r" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.5659560561180115e-01" nType="-1"/>
                </Node>
              </Node>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="1" Cut="2.0532050728797913e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0789421796798706e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="5" Cut="1.2143697589635849e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.8405393362045288e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="3" Cut="-5.4461342096328735e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.5912431478500366e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="8.1046712398529053e-01" nType="1"/>
                  <Node pos="r" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9034565687179565e-01" nType="-1"/>
                </Node>
                <Node pos="r" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.6693313121795654e-01" nType="-1"/>
              </Node>
              <Node pos="r" depth="4" NCoef="0" IVar="1" Cut="-1.0465709120035172e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.6269831061363220e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="1" Cut="-3.0627769231796265e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.8785527944564819e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.3437118530273438e-01" nType="1"/>
                  <Node pos="r" depth="6" NCoef="0" IVar="2" Cut="-6.4620637893676758e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.8291996121406555e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.1013025045394897e-01" nType="1"/>
                    <Node pos="r" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.9256781339645386e-01" nType="-1"/>
                  </Node>
                </Node>
                <Node pos="r" depth="5" NCoef="0" IVar="-1" Cut="4.6235691756010056e-02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="2.7459728717803955e-01" nType="-1"/>
              </Node>
            </Node>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="4" Cut="4.0343362426757812e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.1345992684364319e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2971321344375610e-01" nType="1"/>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="2.5513467192649841e-01" nType="-1"/>
          </Node>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="5" Cut="8.4067992866039276e-02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.3928655982017517e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="4" Cut="3.4477331542968750e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1359301805496216e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.3901907205581665e-01" nType="1"/>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.5112839937210083e-01" nType="-1"/>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="3.3740853881835938e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.5095387697219849e-01" nType="-1"/>
        </Node>
      </Node>
    </BinaryTree>
  </Weights>
</MethodSetup>
